// Preloaded, this copies to a file what a command writes to stdout, where nobody may be reading.
import { appendFileSync } from 'node:fs';
import { env, stdout } from 'node:process';

const write = stdout.write.bind(stdout);
stdout.write = (text, ...rest) => {
  appendFileSync(env.STDOUT_COPY, text);
  return write(text, ...rest);
};
