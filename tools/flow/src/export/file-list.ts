import { FlowError } from '../errors.js';
import type { PathSpeller } from './paths.js';
import { macrosOf, refuseParameters, type Subject, textOf } from './subject.js';

/** No quoting suits both simulators, `+` separates folders, and a leading `-` is an option. */
export const unlistable = /[\s"'`$+#*\\()]|^-|\/\//;

/** For `iverilog -c` and `verilator -f`. */
export function fileList(subject: Subject, paths: PathSpeller): string {
  refuseParameters(subject, 'A file list');
  const defines = macrosOf(subject).map(([name, text]) => {
    if (/[\s+$"\\]|\/[/*]/.test(text)) {
      throw new FlowError(`A file list cannot hold the value of define ${name}: ${text}`);
    }
    return `+define+${name}=${text}`;
  });
  return textOf([
    ...defines,
    ...subject.includes.map((folder) => `+incdir+${paths.folder(folder)}`),
    ...subject.sources.map((file) => paths.file(file)),
  ]);
}
