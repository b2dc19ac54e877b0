import { type FileTree, type RunControls, runTool, type ToolResult } from './tool.js';

export interface ScriptOptions extends RunControls {
  /** Lets Yosys read the disk, by the paths that `toolPath` gives, in place of its own library. */
  readonly readsDisk?: boolean;
}

export function outputText(files: FileTree, name: string): string {
  const content = files[name];
  return content instanceof Uint8Array ? new TextDecoder().decode(content) : '';
}

/** Runs Yosys commands on files held in memory. */
export function runScript(
  commands: readonly string[],
  files: FileTree,
  { readsDisk, ...controls }: ScriptOptions = {},
): Promise<ToolResult> {
  const args = ['-v', '2', '-s', 'gw_script.ys'];
  const withScript = { ...files, 'gw_script.ys': commands.join('\n') };
  return runTool({ command: 'yosys', args, files: withScript, readsDisk }, controls);
}
