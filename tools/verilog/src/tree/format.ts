// The formats of `$display` and its kin (IEEE 1800, 21.2).
import type { Bit } from '../netlist/module.js';
import { bitsOf, type Constant, constant, integerOf, textOf } from '../values/vector.js';

/** `%-8.3f` and the like. */
export interface Specifier {
  /** In lower case. */
  readonly conversion: string;
  readonly width?: number;
  readonly precision?: number;
  readonly leftJustified: boolean;
  readonly zeroPadded: boolean;
}

/** Plain text, or a field whose value is known only while the design runs: `size` bits, or the time. */
export type Piece =
  | string
  | (Specifier & { readonly size: number; readonly signed: boolean; readonly isTime: boolean });

const isDigit = (character: string): boolean => character >= '0' && character <= '9';

export const plainSpecifier = (conversion: string): Specifier => ({
  conversion,
  leftJustified: false,
  zeroPadded: false,
});

export function parseFormat(format: string): (string | Specifier)[] {
  const parts: (string | Specifier)[] = [];
  let at = 0;
  const digits = (): number | undefined => {
    const start = at;
    while (isDigit(format.charAt(at))) at++;
    return at > start ? Number(format.slice(start, at)) : undefined;
  };
  for (let percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', at)) {
    parts.push(format.slice(at, percent));
    const leftJustified = format[percent + 1] === '-';
    at = percent + (leftJustified ? 2 : 1);
    const zeroPadded = format[at] === '0';
    const width = digits();
    const precision = format[at] === '.' ? (at++, digits() ?? 0) : undefined;
    const conversion = format.charAt(at++).toLowerCase().replace('x', 'h');
    parts.push(
      conversion === '%' ? '%' : { conversion, width, precision, leftJustified, zeroPadded },
    );
  }
  return [...parts, format.slice(at)].filter((part) => part !== '');
}

export const integerConversions = 'bodhcst';
export const realConversions = 'efg';

const digitWidths: Readonly<Record<string, number | undefined>> = { b: 1, o: 3, h: 4 };

/** `x` if all of the bits are X, and `X` if only some are. */
function unknownDigit(bits: readonly Bit[]): string | undefined {
  const state = (['x', 'z'] as const).find((unknown) => bits.includes(unknown));
  return bits.every((bit) => bit === state) ? state : state?.toUpperCase();
}

function digitsOf(vector: Constant, digitWidth: number): string {
  const count = Math.ceil(vector.width / digitWidth);
  const digits = vector.value.toString(2 ** digitWidth).padStart(count, '0');
  if (!vector.unknown) return digits;
  return Array.from(digits, (digit, at) => {
    const place = (count - 1 - at) * digitWidth;
    return unknownDigit(bitsOf(vector).slice(place, place + digitWidth)) ?? digit;
  }).join('');
}

export function justify(text: string, { width = 0, leftJustified, zeroPadded }: Specifier): string {
  if (leftJustified) return text.padEnd(width);
  if (!zeroPadded) return text.padStart(width);
  return text.startsWith('-')
    ? `-${text.slice(1).padStart(width - 1, '0')}`
    : text.padStart(width, '0');
}

const timeWidth = 20;

export function formatInteger(vector: Constant, signed: boolean, specifier: Specifier): string {
  const { conversion, width } = specifier;
  if (realConversions.includes(conversion))
    return formatReal(Number(integerOf(vector, signed) ?? 0n), specifier);
  if (conversion === 'c')
    return justify(String.fromCharCode(Number(vector.value & 0xffn)), specifier);
  if (conversion === 's') {
    // The unused bytes of a string are shown as spaces.
    return justify(textOf(vector.value), {
      ...specifier,
      zeroPadded: false,
      width: width ?? Math.ceil(vector.width / 8),
    });
  }
  const digitWidth = digitWidths[conversion];
  if (digitWidth) {
    const digits = digitsOf(vector, digitWidth);
    let start = 0;
    while (width !== undefined && digits[start] === '0' && start < digits.length - 1) start++;
    return justify(digits.slice(start), { ...specifier, zeroPadded: true });
  }
  const widest = signed ? -(1n << BigInt(vector.width - 1)) : (1n << BigInt(vector.width)) - 1n;
  const natural = conversion === 't' ? timeWidth : String(widest).length;
  const text = String(integerOf(vector, signed) ?? unknownDigit(bitsOf(vector)));
  return justify(text, { ...specifier, width: width ?? natural });
}

/** C rounds a value that is exactly halfway to the even digit, where JavaScript rounds it up. */
function withEvenTies(write: (precision: number) => string, precision: number): string {
  const [rounded, [exact = '', exponent]] = [write(precision), write(100).split('e')];
  const cut = exact.indexOf('.') + 1 + precision;
  const kept = exact.slice(0, precision === 0 ? cut - 1 : cut);
  const isTie = exact.slice(cut) === '5'.padEnd(100 - precision, '0');
  if (!isTie || Number(kept.at(-1)) % 2 === 1) return rounded;
  return exponent === undefined ? kept : `${kept}e${exponent}`;
}

const fixed = (real: number, precision: number): string =>
  withEvenTies((digits) => real.toFixed(digits), precision);

/** As C writes it, with at least two digits in the exponent. */
function exponential(real: number, precision: number): string {
  const [mantissa = '', exponent = ''] = withEvenTies(
    (digits) => real.toExponential(digits),
    precision,
  ).split('e');
  return `${mantissa}e${exponent.charAt(0)}${exponent.slice(1).padStart(2, '0')}`;
}

function shortest(real: number, precision: number): string {
  const exponent = Number(real.toExponential(precision - 1).split('e')[1]);
  const text =
    exponent < -4 || exponent >= precision
      ? exponential(real, precision - 1)
      : fixed(real, precision - 1 - exponent);
  return text.includes('.') ? text.replace(/\.?0*(?=e|$)/, '') : text;
}

export function formatReal(real: number, specifier: Specifier): string {
  const { conversion, precision = 6 } = specifier;
  if (!Number.isFinite(real))
    return justify(Number.isNaN(real) ? 'nan' : real < 0 ? '-inf' : 'inf', specifier);
  if (conversion === 'f') return justify(fixed(real, Math.min(precision, 100)), specifier);
  if (conversion === 'e') return justify(exponential(real, Math.min(precision, 100)), specifier);
  if (conversion === 'g') return justify(shortest(real, Math.min(precision, 90) || 1), specifier);
  return formatInteger(
    constant(64, BigInt(Math.sign(real) * Math.round(Math.abs(real)))),
    true,
    conversion === 'd' ? { ...specifier, width: specifier.width ?? 0 } : specifier,
  );
}

/** `values` holds the fields' bits, the first lowest. Verilog's bytes are taken for UTF-8. */
export function renderFormat(format: readonly Piece[], values: bigint, timeNs: number): string {
  let rest = values;
  const texts = format.map((piece) => {
    if (typeof piece === 'string') return piece;
    if (piece.isTime) {
      const whole = constant(piece.size, BigInt(Math.round(timeNs)));
      return piece.size > 0 ? formatInteger(whole, false, piece) : formatReal(timeNs, piece);
    }
    const field = constant(piece.size, rest);
    rest >>= BigInt(piece.size);
    return formatInteger(field, piece.signed, piece);
  });
  return Buffer.from(texts.join(''), 'latin1').toString();
}
