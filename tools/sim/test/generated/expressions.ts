// No expression here is ever X: an `if` would turn that into known bits, which are not ours to match.
import { anyWidth, countOf, lowestOf } from './variables.js';

export function sizedLiteral({ random }, width = anyWidth(random)) {
  return `${width}'${random.chance(45) ? 's' : ''}h${random.bits(width).toString(16)}`;
}

export function literal(scope) {
  const { random, sizedOnly, systemVerilog } = scope;
  return random.choose(
    [8, () => sizedLiteral(scope)],
    [!sizedOnly && 4, () => `${random.between(0, 20)}`],
    [!sizedOnly && 1, () => `(-${random.between(1, 200)})`],
    [!sizedOnly && 1, () => `'h${random.bits(31).toString(16)}`],
    [!sizedOnly && systemVerilog, () => random.pick(["'0", "'1"])],
  );
}

/** A literal with `?` among its digits. */
export function wildcardLiteral({ random }, width, wildcards = '?') {
  const digits = random.some(width, width, () => random.pick([...'0011', ...wildcards]));
  return `${width}'b${digits.join('')}`;
}

const scalarsOf = ({ readable }) => readable.filter(({ dimensions }) => dimensions.length === 0);

/** To Icarus, a select of all the bits of a signed variable is still signed as an index or an amount. */
const widestPart = ({ systemVerilog }, range) => countOf(range) - (systemVerilog ? 0 : 1);

/** A few bits of a variable, so that every value comes up. */
export function narrow(scope, mostBits = 3) {
  const { random } = scope;
  const { name, range } = random.pick(scalarsOf(scope).filter(({ range }) => range));
  const width = Math.min(countOf(range), mostBits);
  if (width > widestPart(scope, range)) return { text: `$unsigned(${name})`, width };
  const lowest = lowestOf(range) + random.between(0, countOf(range) - width);
  return { text: name + partText(range, lowest, width), width };
}

function partText({ left, right }, lowest, width) {
  const highest = lowest + width - 1;
  return left >= right ? `[${highest}:${lowest}]` : `[${lowest}:${highest}]`;
}

/** An index from `lowest` on, of `count`. With `strays`, it may lie outside them. */
function index(scope, lowest, count, depth, strays) {
  const { random, readable } = scope;
  const highest = lowest + count - 1;
  const counters = readable.filter(
    ({ bounds }) => bounds && (strays || (bounds[0] >= lowest && bounds[1] <= highest)),
  );
  const wrapped = () => {
    const source = expression({ ...scope, sizedOnly: true }, depth - 1);
    // Verilator refuses some indices of over 32 bits.
    const offset = `$unsigned(${scope.systemVerilog ? `20'(${source})` : source}) % ${count}`;
    return lowest === 0 ? offset : `$signed(${offset}) + (${lowest})`;
  };
  const fittingBits = lowest <= 0 && highest > 0 ? Math.floor(Math.log2(highest + 1)) : 0;
  return random.choose(
    [3, () => `${random.between(lowest, highest)}`],
    [depth > 0 && 3, wrapped],
    [fittingBits > 0 && 3, () => narrow(scope, fittingBits).text],
    [counters.length > 0 && 6, () => random.pick(counters).name],
    // Icarus takes the lowest index off in the index's own width, so that a stray one can wrap around.
    [strays && lowest >= 0 && 2, () => narrow(scope, 4).text],
    [strays && 2, () => `$signed(${narrow(scope, 4).text})${lowest === 0 ? '' : ' + 0'}`],
    [strays && 1, () => `$signed(${narrow(scope).text}) + (${random.pick([lowest, highest])})`],
  );
}

/** A word of an array, or a plain variable. */
export function word(scope, { name, dimensions }, depth, strays = false) {
  // Icarus lets an inner index run on into the next row.
  const mayStray = strays && dimensions.length === 1;
  const indices = dimensions.map((range) =>
    index(scope, lowestOf(range), countOf(range), depth, mayStray),
  );
  return name + indices.map((text) => `[${text}]`).join('');
}

/** A variable, or some of its bits, to be read or assigned. */
export function selection(scope, variable, depth, strays = false) {
  const { random } = scope;
  const { range } = variable;
  const whole = word(scope, variable, depth, strays);
  if (!range || widestPart(scope, range) === 0) return whole;
  // Icarus crashes on a write to a part that sticks out of an array's word.
  if (variable.dimensions.length > 0) strays = false;
  const [lowest, count] = [lowestOf(range), countOf(range)];
  const width = random.between(1, widestPart(scope, range));
  const starts = count - width + 1;
  const overhang = strays && random.chance(20) ? random.between(-2, 2) : 0;
  return random.choose(
    [strays ? 4 : 9, () => whole],
    [2, () => `${whole}[${index(scope, lowest, count, depth, strays)}]`],
    [2, () => whole + partText(range, lowest + random.between(0, starts - 1) + overhang, width)],
    [1, () => `${whole}[${index(scope, lowest, starts, depth, strays)} +: ${width}]`],
    [1, () => `${whole}[${index(scope, lowest + width - 1, starts, depth, strays)} -: ${width}]`],
  );
}

function divisor(scope, operand) {
  const { random } = scope;
  const { name } = random.pick(scalarsOf(scope));
  return random.choose(
    [2, () => `(${operand()} | 2'sd1)`],
    [2, () => `(|${name} ? ${name} : 3'sd2)`],
    [2, () => random.pick(["4'd4", "5'sd8", "4'sd3", "(-4'sd2)", "8'd10", "3'sd1"])],
  );
}

const widestDivision = 64;
const dividable = ({ readable }) =>
  readable.filter(({ width, range }) => range && width <= widestDivision);

/** Icarus divides wider numbers wrongly, so it gets them where nothing can widen them. */
function division(scope, depth) {
  const { random } = scope;
  const operator = random.pick(['/', '%']);
  if (scope.systemVerilog)
    return `(${expression(scope, depth)} ${operator} ${divisor(scope, () => expression(scope, depth))})`;
  const narrower = { ...scope, readable: dividable(scope) };
  const operand = () =>
    random.chance(80)
      ? selection(scope, random.pick(narrower.readable), 0)
      : sizedLiteral(scope, random.between(1, widestDivision));
  return `${random.pick(['$signed', '$unsigned'])}(${operand()} ${operator} ${divisor(narrower, operand)})`;
}

function shiftAmount(scope, depth) {
  const { random } = scope;
  return random.choose(
    [3, () => narrow(scope).text],
    [2, () => `7'd${random.pick([0, 1, 2, 3, 5, 31, 32, 64])}`],
    // Verilator gets amounts of over 32 bits wrong.
    [!scope.systemVerilog && 2, () => expression(scope, depth)],
  );
}

/** An item of `inside`, as wide as what it is compared with. */
export function insideItem(scope, width) {
  const { random } = scope;
  const bounds = () => [random.bits(width), random.bits(width)].sort((a, b) => Number(a - b));
  return random.choose(
    [2, () => `${width}'d${random.bits(width)}`],
    [1, () => wildcardLiteral(scope, width)],
    [
      2,
      () =>
        `[${bounds()
          .map((bound) => `${width}'d${bound}`)
          .join(':')}]`,
    ],
  );
}

function systemVerilogExpression(scope, depth) {
  const { random, castTypes } = scope;
  const operand = () => expression({ ...scope, sizedOnly: true }, depth);
  const { text, width } = narrow(scope, 4);
  return random.choose(
    [3, () => `${anyWidth(random)}'(${operand()})`],
    [2, () => `${random.pick(['signed', 'unsigned'])}'(${operand()})`],
    [3, () => `${random.pick(['int', 'byte', 'longint', ...castTypes])}'(${operand()})`],
    [3, () => `(${text} inside {${random.some(1, 3, () => insideItem(scope, width)).join(', ')}})`],
    [1, () => `(${text} ${random.pick(['==?', '!=?'])} ${wildcardLiteral(scope, width)})`],
    [1, () => `${random.pick(['$onehot', '$onehot0'])}(${text})`],
    [1, () => `int'($countones(${random.pick(scalarsOf(scope)).name}))`],
    [
      1,
      () => `(${condition(scope, depth)} ${random.pick(['->', '<->'])} ${condition(scope, depth)})`,
    ],
  );
}

const arithmetic = '+ + - - * & | ^ ~^'.split(' ');
const relations = '< <= > >= == != === !=='.split(' ');
const prefixes = '- - ~ ~ + ! & | ^ ~& ~| ~^'.split(' ');
const shifts = '<< >> <<< >>> >>>'.split(' ');

/** True about half the time, which most expressions are not. */
export function condition(scope, depth) {
  const { random } = scope;
  const operand = () => expression(scope, depth - 1);
  const part = () => condition(scope, depth - 1);
  return random.choose(
    [4, () => narrow(scope, random.between(1, 2)).text],
    [4, () => `(${operand()} ${random.pick(relations)} ${operand()})`],
    [depth > 0 && 2, () => `(${part()} ${random.pick(['&&', '||'])} ${part()})`],
    [1, operand],
  );
}

export function call(scope, { name, parameters }, depth) {
  return `${name}(${parameters.map(() => expression(scope, depth)).join(', ')})`;
}

export function expression(scope, depth) {
  const { random, readable, functions, systemVerilog } = scope;
  const variable = () => selection(scope, random.pick(readable), depth);
  if (depth <= 0) return random.chance(80) ? variable() : literal(scope);
  const operand = () => expression(scope, depth - random.between(1, 2));
  const sized = () => expression({ ...scope, sizedOnly: true }, depth - 1);
  return random.choose(
    [3, variable],
    [10, () => `(${operand()} ${random.pick(arithmetic)} ${operand()})`],
    [scalarsOf({ readable: dividable(scope) }).length > 0 && 2, () => division(scope, depth - 1)],
    [!systemVerilog, () => `(${operand()} ** ${narrow(scope, 2).text})`],
    [4, () => `(${operand()} ${random.pick(shifts)} ${shiftAmount(scope, depth - 1)})`],
    [2, () => condition(scope, depth)],
    [4, () => `(${random.pick(prefixes)}${operand()})`],
    [3, () => `(${condition(scope, depth - 1)} ? ${operand()} : ${operand()})`],
    [2, () => `{${random.some(1, 3, sized).join(', ')}}`],
    [1, () => `{${random.between(1, 3)}{${sized()}}}`],
    [3, () => `${random.pick(['$signed', '$unsigned'])}(${sized()})`],
    [functions.length > 0 && 10, () => call(scope, random.pick(functions), depth - 1)],
    [systemVerilog && 12, () => systemVerilogExpression(scope, depth - 1)],
  );
}
