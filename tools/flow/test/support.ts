import { scratchFolder } from '@gatewright/testing';
import { onTestFinished } from 'vitest';

/** A scratch folder that is the current one until the test ends. */
export function project(files) {
  const [folder, before] = [scratchFolder(files), process.cwd()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return folder;
}
