import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DesignOptions } from '@gatewright/block';
import { GatewrightError, portTypes, portTypesMark } from '@gatewright/sim';

export interface TypesOptions {
  out?: string;
  check?: boolean;
}

export async function writeTypes(
  design: DesignOptions,
  { out, check }: TypesOptions,
): Promise<void> {
  const text = await portTypes(design);
  if (out === undefined) return void process.stdout.write(text);
  if (existsSync(out) && statSync(out).isDirectory())
    throw new GatewrightError(`${out} is a folder; --out takes a file, such as ports.ts`);
  const old = existsSync(out) ? readFileSync(out, 'utf8').replaceAll('\r\n', '\n') : '';
  if (old === text) return;
  if (check) throw new GatewrightError(`${out} is out of date; run this again without --check`);
  if (old !== '' && !old.startsWith(portTypesMark)) {
    throw new GatewrightError(`${out} was not written by this command, so it is left as it is`);
  }
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, text);
}
