import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clocksByName, resetsByName } from '../src/conventions.js';
import { parseSnapshot, toHex } from '../src/native/protocol.js';

const inputs = (names) => names.split(' ').map((name) => ({ name, direction: 'input', width: 1 }));

test('clocks are told from their neighbours by name', () => {
  const clocks = 'clk clk_i i_clk CLK clock aclk s_axi_aclk sysClk clk_50mhz clk2 PCLK';
  const others = 'clk_en clock_enable clken block_i unlock clk_sel data';
  expect(clocksByName(inputs(`${clocks} ${others}`))).toEqual(clocks.split(' '));
});

test('resets and their polarity are told by name', () => {
  const high = 'rst rst_i i_reset RESET srst areset sys_rst';
  const low = 'rst_n rst_ni resetn aresetn nrst n_reset RESET_B HRESETn i_rst_n';
  const others = 'first first_i burst_i worst preset_i reset_count_en rst_value';
  expect(resetsByName(inputs(`${high} ${low} ${others}`))).toEqual([
    ...high.split(' ').map((port) => ({ port, activeLow: false })),
    ...low.split(' ').map((port) => ({ port, activeLow: true })),
  ]);
});

test('outputs survive the wire protocol', () => {
  fc.assert(
    fc.property(fc.uint32Array({ minLength: 1 }), fc.maxSafeNat(), (outputs, time) => {
      const snapshot = parseSnapshot(`o ${time.toString(16)} ${toHex(outputs)}`, outputs.length);
      expect(snapshot).toEqual({ time, outputs, unknown: undefined });
    }),
    { seed: 1 },
  );
});
