import { expect, test } from 'vitest';
import { startTop } from './support.js';

const portsOf = (dut, direction) =>
  dut.ports.filter((port) => port.direction === direction).map(({ name }) => name);

test('structures and arrays', async () => {
  const dut = await startTop(`
    typedef struct packed {logic [3:0] high, low;} pair_t;
    typedef struct {logic negate; logic signed [3:0] taps[2];} setup_t;
    module top(input pair_t pair, input setup_t setup, input logic [1:0][3:0] row,
               output logic signed [7:0] sums[2:1], output pair_t swapped);
      assign swapped = '{high: pair.low, low: row[1]};
      always_comb foreach (sums[i]) sums[i] = setup.negate ? -setup.taps[i-1] : setup.taps[i-1];
    endmodule`);
  expect(portsOf(dut, 'output')).toEqual(['sums[2]', 'sums[1]', 'swapped']);
  dut.set({ pair: 0x12, row: 0x34, 'setup.negate': 1, 'setup.taps[0]': -8, 'setup.taps[1]': 3 });
  await dut.expect({ swapped: 0x23, 'sums[1]': 8, 'sums[2]': -3 });
});

test('an array of interfaces with modports, and the clock from an interface', async () => {
  const dut = await startTop(
    `
    interface stream #(parameter W = 8);
      logic [W-1:0] data;
      logic valid, ready;
      modport sink(input data, valid, output ready);
    endinterface
    interface result(input logic clk);
      logic [7:0] data;
      wire odd = data[0];
      modport source(input clk, odd, output data);
    endinterface
    module top #(parameter N = 1) (stream.sink in[N], result.source out);
      assign in[0].ready = 1, in[1].ready = !in[0].valid;
      always_ff @(posedge out.clk) out.data <= in[0].valid ? in[0].data : in[1].data;
    endmodule`,
    { parameters: { N: 2 } },
  );
  expect(portsOf(dut, 'output')).toEqual(['in[0].ready', 'in[1].ready', 'out.odd', 'out.data']);
  dut.set({ 'in[0].data': 4, 'in[1].data': 7 });
  await dut.step();
  await dut.expect({ 'out.data': 7, 'out.odd': 1, 'in[1].ready': 1 });
  dut.set({ 'in[0].valid': 1 });
  await dut.step();
  await dut.expect({ 'out.data': 4, 'out.odd': 0, 'in[1].ready': 0 });
});

test('an interface with no modport, and another inside it', async () => {
  const dut = await startTop(`
    interface half; logic [3:0] value; endinterface
    interface both; logic enable; half question(), answer(); endinterface
    module top(both bus);
      assign bus.answer.value = bus.enable ? ~bus.question.value : 0;
    endmodule`);
  expect(portsOf(dut, 'input')).toEqual(['bus.enable', 'bus.question.value']);
  dut.set({ 'bus.enable': 1, 'bus.question.value': 3 });
  await dut.expect({ 'bus.answer.value': 12 });
});
