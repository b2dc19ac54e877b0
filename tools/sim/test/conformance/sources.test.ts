import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { describe, expect, test } from 'vitest';
import { available, start, startText } from '../support.js';

describe.each(available)('sources on %s', (simulator) => {
  test('includes, defines, memory files and awkward parameters work under awkward paths', async () => {
    const folder = 'my prøject $HOME; `x` "q"';
    const root = scratchFolder({
      [`${folder}/rtl/tóp "1".v`]: `\`include "beside.vh"
        \`include "far.vh"
        \`include "../up.vh"
        module top #(parameter NAME = "", parameter BIG = 0, parameter LOW = 0, parameter real GAIN = 1.0)
          (input [1:0] a, output [7:0] y, sum, gain, output [8*40-1:0] name, output [79:0] big, output signed [63:0] low);
          reg [7:0] table_[0:3];
          initial $readmemh("table.hex", table_);
          localparam integer SCALED = GAIN * 4;
          assign {y, gain} = {table_[a], SCALED[7:0]};
          assign name = NAME, big = BIG, low = LOW;
        \`ifdef ON \`ifndef OFF
          assign sum = \`BESIDE + \`FAR + \`UP + \`GIVEN + \`TEXT;
        \`endif \`endif
        endmodule`,
      [`${folder}/rtl/beside.vh`]: '`define BESIDE 1\n',
      [`${folder}/rtl/table.hex`]: '0a\r\n0b // eleven\r\n@3 0d\r\n',
      [`${folder}/in clude/far.vh`]: '`define FAR 2\n',
      [`${folder}/up.vh`]: '`define UP 4\n',
    });
    const NAME = '"); $finish; // \\ `x é\n; !ls';
    const dut = await start({
      sources: [join(root, folder, 'rtl/tóp "1".v')],
      includes: [join(root, folder, 'in clude')],
      top: 'top',
      defines: { ON: true, OFF: false, GIVEN: 8, TEXT: "(8'h08 << 1)" },
      parameters: { NAME, BIG: 2n ** 72n + 2n ** 32n + 1n, LOW: -(2 ** 40), GAIN: 2.5 },
      simulator,
    });
    const name = BigInt(`0x${Buffer.from(NAME).toString('hex')}`);
    await dut.expect({ sum: 31, name, big: 2n ** 72n + 2n ** 32n + 1n, low: -(2 ** 40), gain: 10 });
    expect(await dut.apply([{ a: 1 }, { a: 3 }], ['y'])).toEqual([{ y: 11n }, { y: 13n }]);
    await expect(dut.step()).rejects.toThrow('top has no clock');
  });

  test('old Verilog may use SystemVerilog keywords, and pragmas change nothing', async () => {
    const verilog = `\`timescale 1ns / 1ps
      module top #(parameter Tp = 1) (input clk, input [1:0] bit, output reg [1:0] do, output reg [1:0] a__b);
        // synthesis translate_off
        initial do = 2;
        // synthesis translate_on
        always @(posedge clk) begin
          a__b <= #Tp bit;
          (* full_case, parallel_case *)
          casez (bit)
            2'b?1: do <= #1 1;
            2'b11: do <= #1 3;
          endcase
        end
      endmodule`;
    const dut = await startText(verilog, { simulator });
    const outputs = await dut.apply([{ bit: 0 }, { bit: 3 }, { bit: 2 }]);
    expect(outputs.map((output) => `${output.do}${output.a__b}`)).toEqual(['20', '13', '12']);
  });
});
