import type { LutDesign } from '../design.js';
import { highestOf, lowestOf } from '../format.js';
import { nearestAt } from '../truth.js';
import { portsTypeName } from './names.js';

const checkpointCount = 64;

function isExhaustive({ spec }: LutDesign): boolean {
  return spec.input.bits <= 16;
}

export function testedInputs(design: LutDesign): string {
  return isExhaustive(design) ? 'every input' : 'a sample of inputs';
}

export function driverSource({ spec }: LutDesign): string {
  const ports = portsTypeName(spec.name);
  return `import type { Simulation } from '@gatewright/sim';
import { firstInput, latency, type ${ports} } from './index.js';

/** Streams inputs through a simulation, one a clock, and returns the output for each. */
export async function evaluateAll(
  dut: Simulation<${ports}>,
  inputs: readonly (number | bigint)[],
): Promise<bigint[]> {
  // Until the pipeline is full its output is unknown, so it is filled first.
  dut.set({ x_i: firstInput });
  await dut.step(latency);
  const padded = [...inputs, ...Array<number>(latency - 1).fill(firstInput)];
  const outputs = await dut.apply(padded.map((x_i) => ({ x_i })));
  return outputs.slice(latency - 1).map(({ y_o }) => y_o);
}
`;
}

function checkpoints({ spec, truth }: LutDesign): string {
  const count = Math.min(checkpointCount, spec.count);
  return Array.from({ length: count }, (_, at) => {
    const index = Math.floor((at * (spec.count - 1)) / Math.max(1, count - 1));
    const nearest = nearestAt(truth, index);
    const other =
      spec.rounding === 'faithful'
        ? nearest + BigInt(Math.sign(truth.residual[index] ?? 0))
        : nearest;
    return `  [${spec.first + index}, [${[...new Set([nearest, other])].map((value) => `${value}n`).join(', ')}]],\n`;
  }).join('');
}

export function testSource(design: LutDesign): string {
  const { input } = design.spec;
  const [lowest, highest] = [lowestOf(input), highestOf(input)];
  const everyInput = `Array.from({ length: 2 ** ${input.bits} }, (_, at) => ${lowest} + at)`;
  const sample = `[
  ...[${lowest}, ${highest}, firstInput, lastInput],
  ...[Math.max(${lowest}, firstInput - 1), Math.min(${highest}, lastInput + 1)],
  // A prime stride spreads these over the whole range.
  ...Array.from({ length: 20_000 }, (_, at) => firstInput + ((at * 16_777_259) % (lastInput - firstInput + 1))),
]`;
  return `import { testbench } from '@gatewright/sim/vitest';
import { expect } from 'vitest';
import { evaluateAll } from '../src/driver.js';
import { block, ${isExhaustive(design) ? '' : 'firstInput, lastInput, '}model } from '../src/index.js';

const test = testbench({ block });

const inputs = ${isExhaustive(design) ? everyInput : sample};

test('the RTL equals the model on ${testedInputs(design)}', { timeout: 600_000 }, async ({ dut }) => {
  const outputs = await evaluateAll(dut, inputs);
  const wrong = inputs
    .map((input, at) => ({ input, expected: model(input), actual: outputs[at] }))
    .filter(({ expected, actual }) => expected !== actual);
  expect(wrong.slice(0, 10)).toEqual([]);
});

// Inputs with the outputs that they may have. These come from the function itself, not from the tables.
const checkpoints: [number, bigint[]][] = [
${checkpoints(design)}];

test('the RTL follows the function', async ({ dut }) => {
  const outputs = await evaluateAll(dut, checkpoints.map(([input]) => input));
  for (const [at, [input, allowed]] of checkpoints.entries()) {
    expect(allowed, \`at x_i = \${input}\`).toContain(outputs[at]);
  }
});
`;
}
