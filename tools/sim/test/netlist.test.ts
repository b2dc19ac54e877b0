import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { available, fixture, start, startText } from './support.js';

const verilog = `module top #(parameter BIAS = 0) (input clk, we, input [7:0] at, input signed [11:0] a,
    output reg signed [11:0] y, output synthesized);
  reg signed [11:0] ram[0:255];
  always @(posedge clk) if (we) ram[at] <= BIAS - a; else y <= ram[at];
  \`ifdef SYNTHESIS assign synthesized = 1; \`else assign synthesized = 0; \`endif
endmodule`;

test.each(available)(
  '%s runs the netlist, with its block RAM and signed ports',
  async (simulator) => {
    const dut = await startText(verilog, { simulator, parameters: { BIAS: 2 }, netlist: true });
    await dut.apply(
      [
        { we: 1, at: 7, a: 100 },
        { at: 200, a: -5 },
      ],
      [],
    );
    expect(await dut.apply([{ we: 0, at: 7 }, { at: 200 }])).toEqual([
      { y: -98n, synthesized: 1n },
      { y: 7n, synthesized: 1n },
    ]);
  },
);

test('synthesis keeps the order of initial assignments and $readmemh', async () => {
  const FILE = join(scratchFolder({ 'rom.hex': '11 22' }), 'rom.hex');
  const [clear, load, patch] = [
    'for (i = 0; i < 4; i = i + 1) m[i] = 1;',
    '$readmemh(FILE, m);',
    'm[1] = 7;',
  ];
  const contents = async (...statements) => {
    const rom = `module top #(parameter FILE = "") (input [1:0] a, output [7:0] y); reg [7:0] m[0:3]; integer i;
      initial begin ${statements.join(' ')} end assign y = m[a]; endmodule`;
    const dut = await startText(rom, {
      simulator: 'embedded',
      parameters: { FILE },
      netlist: true,
    });
    return (await dut.apply([0, 1, 2].map((a) => ({ a })))).map(({ y }) => Number(y));
  };
  expect(await contents(clear, load)).toEqual([0x11, 0x22, 1]);
  expect((await contents(load, patch)).slice(0, 2)).toEqual([0x11, 7]);
  expect(await contents(clear, load, patch)).toEqual([0x11, 7, 1]);
});

// A latch becomes a LUT that feeds itself, which the embedded simulator refuses.
test.runIf(available.includes('icarus'))(
  'the netlist is the circuit that is simulated',
  async () => {
    const [two, byte] = [3, 255].map((max) => fc.noBias(fc.nat(max)));
    const drawn = fc.record({ reset: fc.noBias(fc.nat(15)), we: two, a: byte, b: byte });
    const inputs = fc
      .sample(drawn, { seed: 1, numRuns: 400 })
      .map(({ reset, ...data }) => ({ rst: reset === 0, set_n: reset !== 1, ...data }));
    const outputs = async (netlist) => {
      const design = { sources: [fixture('mixed.sv')], top: 'mixed' };
      const dut = await start({ ...design, simulator: netlist ? 'icarus' : 'embedded', netlist });
      const seen = await dut.apply([{ rst: 1, set_n: 1, open: 1, we: 0, a: 0, b: 0 }]);
      for (const [at, values] of inputs.entries()) {
        // The latch opens and closes while its data stands still.
        seen.push(...(await dut.apply([values, { rst: 0, set_n: 1, open: at % 3 === 0 }])));
      }
      return seen;
    };
    expect(await outputs(true)).toEqual(await outputs(false));
  },
);
