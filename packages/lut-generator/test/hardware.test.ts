import { chooseSimulator, simulate } from '@gatewright/sim';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { designLut, generateLut, methods } from '../src/index.js';
import { request } from './support.js';

const simulator = chooseSimulator();

/** Compares the RTL with the model on every input up to 16 bits, and on a sample above that. */
async function expectRtlEqualsModel(wanted, options = {}) {
  const out = scratchFolder();
  const { inputBits, inputSigned, latency, files } = await generateLut({ ...wanted, out });
  const design = await designLut(wanted);
  const wrap = (value) => (inputSigned ? BigInt.asIntN : BigInt.asUintN)(inputBits, BigInt(value));
  const inputs = Array.from({ length: inputBits <= 16 ? 2 ** inputBits : 5000 }, (_, at) =>
    wrap(at * 16_777_259),
  );

  const dut = await simulate({ block: out, ...options });
  await dut.step(latency);
  const outputs = await dut.apply([...inputs, ...inputs.slice(0, latency)].map((x_i) => ({ x_i })));
  await dut.close();
  const wrong = inputs.filter(
    (input, at) => outputs[at + latency - 1].y_o !== design.evaluate(input),
  );
  expect(wrong.slice(0, 5)).toEqual([]);
  if (simulator === 'verilator') {
    await execa`verilator --lint-only -Wall --default-language 1364-2005 ${files.filter((file) => file.endsWith('.v'))}`;
  }
}

test.each(methods)('%s, correctly rounded over a signed range', (method) =>
  expectRtlEqualsModel(request('sin(3x) - 0.2', -1.3, 2.1, 9, 11, { method, outside: 'clamp' })),
);

test.each(['rom', 'compressed', 'multipartite', 'linear', 'quadratic'])(
  '%s, faithful at 16 bits',
  (method) =>
    expectRtlEqualsModel(request('sin(pi*x/4)', 0, 1, 16, 16, { method, rounding: 'faithful' })),
);

test.each([
  ['20 bits', request('1/x', 1, 2, 19, 20, { rounding: 'faithful' })],
  ['a root, which is steep at 0', request('sqrt(x)', 0, 1, 12, 12, { rounding: 'faithful' })],
  [
    'a patch at the far end',
    request('sqrt(0.9 - x)', 0, 0.9, 13, 12, { rounding: 'faithful', method: 'quadratic' }),
  ],
  ['an output of 72 bits', request('-exp(x)', 0.1, 1, 6, 70, { method: 'linear' })],
  ['a single input', request('x', 3, 4, 0, 0, { name: 'sum' })],
  ['a constant', request('0', -2, 1, 1, 0, { method: 'quadratic' })],
  ['negative fraction bits', request('x^2', -1000, -100, -3, -4)],
])('%s', (_, wanted) => expectRtlEqualsModel(wanted));

test.runIf(simulator === 'embedded')('the netlist of a ROM, and of a sum of tables', async () => {
  await expectRtlEqualsModel(request('cos(x)', -2, 2, 9, 7, { method: 'rom' }), { netlist: true });
  await expectRtlEqualsModel(request('cos(x)', -2, 2, 8, 9, { method: 'quadratic' }), {
    netlist: true,
  });
});
