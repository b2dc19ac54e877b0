import { htmlEscape } from 'escape-goat';
import type { LutDesign } from '../design.js';
import { definitionOf } from './describe.js';

const [width, height, left, right] = [800, 520, 80, 780];
const columns = right - left;
const colours = { value: '#e08a00', output: '#1460aa', error: '#b3261e' };

interface Panel {
  readonly top: number;
  readonly bottom: number;
  readonly lowest: number;
  readonly highest: number;
}

/** What one input, or a pixel's worth of them, spans. */
interface Column {
  readonly x: number;
  readonly next: number;
  readonly value: number;
  readonly output: number;
  readonly leastError: number;
  readonly greatestError: number;
}

function columnsOf(design: LutDesign): Column[] {
  const { count, outFrac } = design.spec;
  const shown = Math.min(count, columns);
  return Array.from({ length: shown }, (_, column) => {
    const [start, end] = [column, column + 1].map((edge) => Math.floor((edge * count) / shown)) as [
      number,
      number,
    ];
    let [leastError, greatestError] = [Infinity, -Infinity];
    for (let index = start; index < end; index++) {
      const error = design.errorAt(index);
      [leastError, greatestError] = [Math.min(leastError, error), Math.max(greatestError, error)];
    }
    const output = Number(design.outputAt(start));
    return {
      x: left + (columns * start) / count,
      next: left + (columns * end) / count,
      value: (output - design.errorAt(start)) / 2 ** outFrac,
      output: output / 2 ** outFrac,
      leastError,
      greatestError,
    };
  });
}

function yIn({ top, bottom, lowest, highest }: Panel, value: number): string {
  return (bottom - ((value - lowest) / (highest - lowest || 1)) * (bottom - top)).toFixed(1);
}

function label(x: number, y: number, anchor: string, text: string, fill = '#222'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${fill}">${htmlEscape(text)}</text>`;
}

function frame({ top, bottom, lowest, highest }: Panel): string[] {
  const short = (value: number): string => String(Number(value.toPrecision(4)));
  return [
    `<rect x="${left}" y="${top}" width="${columns}" height="${bottom - top}" fill="none" stroke="#bbb"/>`,
    label(left - 6, top + 10, 'end', short(highest)),
    label(left - 6, bottom, 'end', short(lowest)),
  ];
}

/** The function with the hardware's steps over it, and below them the error at every input. */
export function plotOf(design: LutDesign): string {
  const data = columnsOf(design);
  const values = data.flatMap(({ value, output }) => [value, output]);
  const upper = { top: 56, bottom: 340, lowest: Math.min(...values), highest: Math.max(...values) };
  const lower = { top: 376, bottom: 490, lowest: -1, highest: 1 };
  const path = (colour: string, strokeWidth: number, parts: readonly string[]): string =>
    `<path fill="none" stroke="${colour}" stroke-width="${strokeWidth}" d="${parts.join('')}"/>`;
  const pen = (index: number): string => (index === 0 ? 'M' : 'L');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(left, 24, 'start', definitionOf(design)),
    label(left, 48, 'start', 'the function', colours.value),
    label(left + 100, 48, 'start', 'the output', colours.output),
    ...frame(upper),
    path(
      colours.value,
      3,
      data.map(({ x, value }, index) => `${pen(index)}${x.toFixed(1)} ${yIn(upper, value)}`),
    ),
    path(
      colours.output,
      1,
      data.map(
        ({ x, next, output }, index) =>
          `${pen(index)}${x.toFixed(1)} ${yIn(upper, output)}H${next.toFixed(1)}`,
      ),
    ),
    label(left, 368, 'start', `error in ulps, at most ${design.report.maxErrorUlp}`),
    ...frame(lower),
    path(
      colours.error,
      1,
      data.map(
        ({ x, leastError, greatestError }) =>
          `M${x.toFixed(1)} ${yIn(lower, Math.min(0, leastError))}V${yIn(lower, Math.max(0, greatestError))}`,
      ),
    ),
    label(left, 510, 'start', `x = ${design.spec.from.text}`),
    label(right, 510, 'end', design.spec.to.text),
    '</svg>',
    '',
  ].join('\n');
}
