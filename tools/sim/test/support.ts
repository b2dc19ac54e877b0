import { join } from 'node:path';
import { has, scratchFolder } from '@gatewright/testing';
import { onTestFinished } from 'vitest';
import { simulate } from '../src/index.js';

const programs = { icarus: 'iverilog', verilator: 'verilator' };

export const native = Object.keys(programs).filter((simulator) => has(programs[simulator]));
export const available = ['embedded', ...native];

export function fixture(name) {
  return new URL(`fixtures/${name}`, import.meta.url);
}

/** The options for a fixture whose top module has the name of its file. */
export function fixtureDesign(top, options = {}) {
  return { sources: [fixture(`${top}.v`)], top, ...options };
}

/** The options for a module named `top`, given as text, with any other files beside it. */
export function textDesign(verilog, files = {}) {
  return { sources: [join(scratchFolder({ 'top.v': verilog, ...files }), 'top.v')], top: 'top' };
}

/** A simulation that is closed when the test ends. */
export async function start(options) {
  const dut = await simulate(options);
  onTestFinished(() => dut.close());
  return dut;
}

export async function startReset(options) {
  const dut = await start(options);
  await dut.reset();
  return dut;
}

export function startText(verilog, options = {}) {
  return start({ ...textDesign(verilog), ...options });
}
