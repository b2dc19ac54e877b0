import wavedrom, { type Element } from 'wavedrom';
import narrowSkin from 'wavedrom/skins/narrow.js';
import { type Cell, sameCell, type Slot } from './lanes.js';

/** A vector's text, and the columns that it is centred on. */
interface Label {
  readonly text: string;
  readonly from: number;
  readonly columns: number;
}

// In pixels. WaveDrom's narrow skin has columns of 20, and its default skin of 40.
const [narrowColumn, wideColumn] = [20, 40];
const characterWidth = 8.5;
const labelMargin = 10;
const pageWidth = 960;

/** An element, because WaveDrom reads markup and entities in a plain string. */
function plainText(text: string, attributes: Record<string, number> = {}): Element {
  const escaped = text.replaceAll('&', '&amp;').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
  return ['tspan', attributes, escaped];
}

/** A label goes on the widest part of its value that no gap mark crosses. */
function trace(slots: readonly Slot[], row: number): { wave: string; labels: Label[] } {
  let wave = '';
  const labels: Label[] = [];
  let previous: Cell | undefined;
  let from = 0;
  for (const [at, { cells, changed }] of slots.entries()) {
    const cell = cells?.[row];
    if (!cell) {
      wave += '|';
      from = at + 1;
      if (changed?.[row]) previous = undefined;
      continue;
    }
    const holds = sameCell(cell, previous);
    wave += holds ? '.' : cell.wave;
    previous = cell;
    if (!holds) from = at;
    if (cell.label === undefined) continue;
    const label = { text: cell.label, from, columns: at + 1 - from };
    const best = holds ? labels.pop() : undefined;
    labels.push(best && best.columns >= label.columns ? best : label);
  }
  return { wave, labels };
}

/** The skin defines some two hundred shapes, of which a diagram uses a few. */
function withoutUnusedShapes(svg: Element): Element {
  const text = wavedrom.onml.stringify(svg);
  const isUsed = (shape: Element[number]): boolean =>
    Array.isArray(shape) && text.includes(`"#${(shape[1] as { id: string }).id}"`);
  return svg.map((child) =>
    Array.isArray(child) && child[0] === 'defs' ? ['defs', ...child.filter(isUsed)] : child,
  ) as Element;
}

/** `ticks` has a heading for each slot, or none at all. */
export function drawDiagram(
  names: readonly string[],
  slots: readonly Slot[],
  clock: string | undefined,
  ticks: readonly string[],
): string {
  const traces = names.map((name, row) => ({ name, ...trace(slots, row) }));
  const needed = Math.max(
    slots.length * wideColumn > pageWidth ? narrowColumn : wideColumn,
    ...ticks.map((tick) => tick.length * characterWidth),
    ...traces
      .flatMap(({ labels }) => labels)
      .map(({ text, columns }) => (text.length * characterWidth + labelMargin) / columns),
  );
  const width = Math.ceil(needed / narrowColumn) * narrowColumn;
  const unit = width % wideColumn === 0 ? wideColumn : narrowColumn;
  // WaveDrom splits the headings at white space, so one that is left out has a zero-width space.
  const headings = ticks.map((tick, at) => (width === narrowColumn && at % 2 ? '\u200b' : tick));
  if (clock !== undefined) {
    const wave = slots.map(({ cells }, at) => (at === 0 ? 'p' : cells ? '.' : '|')).join('');
    traces.unshift({ name: clock, wave, labels: [] });
  }
  const source = {
    signal: traces.map(({ name, wave, labels }) => ({
      name: Object.assign(plainText(name), { textWidth: name.length * characterWidth }),
      wave,
      // An edge takes the start of a column, which moves the middle of a value to the right.
      data: labels.map(({ text, from, columns }) =>
        plainText(text, { x: (from + columns / 2) * width + 0.15 * unit }),
      ),
    })),
    // WaveDrom appends a 0 to this text, which the last space keeps apart.
    head: ticks.length > 0 ? { tock: `${headings.join(' ')} ` } : undefined,
    config: { hscale: width / unit },
  };
  const svg = wavedrom.renderAny(0, source, unit === wideColumn ? wavedrom.waveSkin : narrowSkin);
  const darkerHeadings: Element = ['style', '.muted{fill:#666}'];
  return `${wavedrom.onml.stringify([...withoutUnusedShapes(svg), darkerHeadings])}\n`;
}
