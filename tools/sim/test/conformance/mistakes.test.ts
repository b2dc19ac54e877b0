import { describe, expect, test } from 'vitest';
import { CompileError, ParameterError, simulate, UsageError } from '../../src/index.js';
import { available, fixtureDesign, start, startReset, startText } from '../support.js';

describe.each(available)('mistakes on %s', (simulator) => {
  const accumulator = fixtureDesign('accumulator', { simulator });

  test('in a call name their cause and change nothing', async () => {
    const dut = await startReset(accumulator);
    await expect(dut.get('summ_o')).rejects.toThrow('no port "summ_o". Did you mean "sum_o"?');
    for (const [values, message] of [
      [{ enable: 1 }, 'no port "enable"'],
      [{ sum_o: 1 }, 'sum_o is an output'],
      [{ clk_i: 1 }, 'clk_i is a clock'],
      [{ value_i: 256 }, '256 does not fit value_i, which is 8 bits wide and unsigned (0 to 255)'],
      [{ value_i: -1 }, 'does not fit'],
      [{ signed_i: 2n ** 39n }, 'does not fit'],
      [{ value_i: 1.5 }, 'not an integer'],
      [{ signed_i: 2 ** 53 }, 'use a bigint'],
      [{ value_i: '1' }, 'not string'],
      [{ value_i: undefined }, 'not undefined'],
    ]) {
      expect(() => dut.set({ en_i: 1, ...values })).toThrow(message);
    }
    await expect(dut.step(-1)).rejects.toThrow(UsageError);
    await expect(dut.expect({ sum_o: 12 })).rejects.toThrow(
      'sum_o at cycle 2: expected 12 (0xc), got 0',
    );
    expect(await dut.get('en_i')).toBe(0n);
  });

  test('in a reset leave it released', async () => {
    const dut = await startReset(accumulator);
    await expect(dut.reset({ cycles: -1 })).rejects.toThrow('cycles must be a whole number');
    await dut.expect({ rst_i: 0 });
    const unclocked = await start({ ...accumulator, clock: null });
    await expect(unclocked.reset()).rejects.toThrow('has no clock');
    await unclocked.expect({ rst_i: 0 });
  });

  test.each([
    [{ WIDHT: 4 }, 'accumulator has no parameter "WIDHT". Did you mean "WIDTH"?'],
    [{ BIAS: 256 }, '256 does not fit parameter BIAS'],
    [{ BIAS: -1 }, '-1 does not fit parameter BIAS'],
    [{ BIAS: 'ab' }, 'ab does not fit parameter BIAS'],
    [{ BIAS: 2 ** 60 }, 'use a bigint'],
  ])('in parameters: %o', async (parameters, message) => {
    const error = await simulate({ ...accumulator, parameters }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ParameterError);
    expect(error.message).toContain(message);
  });

  test('a localparam cannot be set', async () => {
    await expect(simulate({ ...accumulator, parameters: { DONE: 3 } })).rejects.toThrow('DONE');
  });

  test.each([
    ['a syntax error', 'assign y = = a;'],
    ['an undeclared name', 'assign y = b;'],
    ['a missing module', 'nowhere u (a, y);'],
    ['a missing include', '`include "nowhere.vh"'],
  ])('in Verilog give file and line: %s', async (_, line) => {
    const verilog = `\`default_nettype none\nmodule top(input wire a, output wire y);\n${line}\nendmodule\n`;
    const error = await startText(verilog, { simulator }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CompileError);
    expect(error.message).toMatch(/^\/.*\/top\.v:3: /);
  });

  test('a wrong top suggests the nearest module', async () => {
    await expect(simulate({ ...accumulator, top: 'acumulator' })).rejects.toThrow(
      'mean "accumulator"',
    );
  });

  test('a missing memory file is an error', async () => {
    const verilog = `module top(input [1:0] a, output [7:0] y); reg [7:0] m[0:3];
      initial $readmemh("nowhere.hex", m); assign y = m[a]; endmodule`;
    await expect(startText(verilog, { simulator })).rejects.toThrow('nowhere.hex');
  });
});
