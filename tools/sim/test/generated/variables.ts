// A variable is `{ name, width, range, dimensions }`. It is used with an index for each of its
// `dimensions`, and bits can be selected from what is left if it has a `range`.

export const widestInput = 72;

export const countOf = ({ left, right }) => Math.abs(left - right) + 1;
export const lowestOf = ({ left, right }) => Math.min(left, right);
export const rangeText = ({ left, right }) => `[${left}:${right}]`;
export const downFrom = (width) => ({ left: width - 1, right: 0 });

export function anyWidth(random) {
  return random.choose(
    [12, () => random.between(1, 9)],
    [3, () => random.between(10, 30)],
    [2, () => random.pick([31, 32, 33, 63, 64, 65, widestInput])],
  );
}

export function anyRange({ random, systemVerilog }, count) {
  const lowest = random.chance(60) ? 0 : random.between(systemVerilog ? 0 : -6, 6);
  const highest = lowest + count - 1;
  return random.chance(70) ? { left: highest, right: lowest } : { left: lowest, right: highest };
}

/** `type` is what follows `reg`, `wire`, `input` or `parameter`. */
export function vector(scope, prefix, width = anyWidth(scope.random)) {
  const range = anyRange(scope, width);
  const type = `${scope.random.chance(45) ? 'signed ' : ''}${rangeText(range)}`;
  return { name: scope.newName(prefix), width, range, dimensions: [], type };
}

const integerWidths = { integer: 32, byte: 8, shortint: 16, int: 32, longint: 64 };

/** One that procedures can assign. Its `type` is complete. */
export function register(scope, prefix) {
  const { random, systemVerilog } = scope;
  if (random.chance(systemVerilog ? 25 : 8)) {
    const name = systemVerilog ? random.pick(Object.keys(integerWidths)) : 'integer';
    const width = integerWidths[name];
    const type = systemVerilog && random.chance(25) ? `${name} unsigned` : name;
    return { name: scope.newName(prefix), width, range: downFrom(width), dimensions: [], type };
  }
  const plain = vector(scope, prefix);
  return {
    ...plain,
    type: `${systemVerilog ? random.pick(['logic', 'bit']) : 'reg'} ${plain.type}`,
  };
}

export function array(scope, prefix) {
  const { random } = scope;
  const counts = random.chance(70)
    ? [random.between(2, 10)]
    : [random.between(2, 3), random.between(2, 4)];
  return { ...register(scope, prefix), dimensions: counts.map((count) => anyRange(scope, count)) };
}

export function declaration({ type, name, dimensions }) {
  return `${type} ${name}${dimensions.map(rangeText).join('')};`;
}

/** The name of each word of an array, or just that of a plain variable. */
export function wordsOf({ name, dimensions }) {
  return dimensions.reduce(
    (names, range) =>
      names.flatMap((outer) =>
        Array.from({ length: countOf(range) }, (_, at) => `${outer}[${lowestOf(range) + at}]`),
      ),
    [name],
  );
}
