import { markdownTable } from 'markdown-table';
import type { LutDesign, LutReport } from '../design.js';
import { accuracyOf, definitionOf, methodSummaries } from './describe.js';
import { testedInputs } from './testbench.js';

/** The methods side by side, with the chosen one marked. */
export function comparisonTable({ comparison, method }: LutReport): string {
  const rows = comparison.map((entry) => [
    entry.method === method ? `${method} (chosen)` : entry.method,
    ...('reason' in entry
      ? [entry.reason, '', '']
      : [entry.tableBits, entry.multipliers, entry.cost].map((figure) =>
          figure.toLocaleString('en-US'),
        )),
  ]);
  return markdownTable([['Method', 'Table bits', 'Multipliers', 'Cost'], ...rows], {
    align: ['l', 'r', 'r', 'r'],
  });
}

function timingDiagram(latency: number): string {
  const row = (cells: readonly string[]): string =>
    cells
      .map((cell) => `|${cell}`.padEnd(7))
      .join('')
      .trimEnd();
  const inputs = ['a', 'b', 'c'];
  return `x_i  ${row(inputs)}\ny_o  ${' '.repeat(7 * latency)}${row(inputs.map((input) => `f(${input})`))}`;
}

export function datasheetOf(design: LutDesign): string {
  const { spec, report } = design;
  const kind = (signed: boolean): string => (signed ? 'signed' : 'unsigned');
  const ports = markdownTable([
    ['Name', 'Direction', 'Width', 'Meaning'],
    ['`clk_i`', 'in', '1', 'Clock'],
    ['`x_i`', 'in', String(report.inputBits), `x · 2^${spec.inFrac}, ${kind(report.inputSigned)}`],
    [
      '`y_o`',
      'out',
      String(report.outputBits),
      `y · 2^${spec.outFrac}, ${kind(report.outputSigned)}`,
    ],
  ]);
  return `# ${spec.name}

\`${definitionOf(design)}\`, ${accuracyOf(design)}. It is built as ${methodSummaries[report.method]}.
\`gatewright lut\` wrote this package.

![The function, the output and the error](plot.svg)

\`\`\`verilog
${spec.name} u_${spec.name} (
    .clk_i(clk_i),
    .x_i  (x),
    .y_o  (y)
);
\`\`\`

## Parameters

None. For another range or precision, generate it again.

## Ports

${ports}

## Timing

A column is a cycle.

\`\`\`text
${timingDiagram(report.latency)}
\`\`\`

## Latency and throughput

One input a clock, with a latency of ${report.latency}. There is no reset: the output is undefined until
the first input has come through.

## Bad input

The range is \`x_i\` from ${spec.first} to ${spec.last}. Any other input gives ${spec.outside === 'zero' ? '0' : 'the value at the nearest end'}.

## Area and clock rate

${comparisonTable(report)}

The cost is an estimate, only for comparing methods. \`gatewright build . --device hx8k\` measures the
area and the clock rate.

## Verification

The greatest error is ${report.maxErrorUlp} ulp, measured with a bit-exact model at each of the ${spec.count.toLocaleString('en-US')} inputs
of the range. \`src/model.ts\` is such a model. The testbench compares the RTL with it on
${testedInputs(design)}, and with values of the function itself. To run it, use \`gatewright add sim\`,
\`npm install\` and \`npm test\` in this folder. Do not install Gatewright's packages by name: they are
not on the npm registry.
`;
}
