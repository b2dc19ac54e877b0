// Loaded before the command, this leaves it its argument parsing and takes away its work.
import { createRequire } from 'node:module';

const { Command } = createRequire(globalThis.process.argv[1])('commander');
const { action } = Command.prototype;
Command.prototype.action = function () {
  return action.call(this, () => {});
};
