// A statement is a list of lines. `scope.exits` holds the statements that may leave it early.
import {
  condition,
  expression,
  insideItem,
  narrow,
  selection,
  sizedLiteral,
  wildcardLiteral,
  word,
} from './expressions.js';
import { countOf, downFrom, lowestOf, wordsOf } from './variables.js';

export const indented = (lines) => lines.map((line) => `  ${line}`);
export const enclosed = (head, lines, tail = 'end') => [head, ...indented(lines), tail];

const compoundOperators = '+= -= *= &= |= ^= <<= >>= >>>='.split(' ');

function operatorFor({ random }, { assignedBy = ['='] }) {
  return random.pick(assignedBy);
}

function assignment(scope) {
  const { random, writable, systemVerilog } = scope;
  const variable = random.pick(writable);
  const operator = operatorFor(scope, variable);
  // Verilator wraps an index that is out of range.
  const target = selection(scope, variable, 1, !systemVerilog);
  const partners = writable.filter(
    (other) =>
      (other.owner ?? other) !== (variable.owner ?? variable) &&
      other.assignedBy === variable.assignedBy,
  );
  const joined = () => {
    // An index must not read what the other part assigns, as no order is laid down.
    const fixed = { ...scope, functions: [], readable: scope.steady };
    const parts = [variable, random.pick(partners)].map((part) => selection(fixed, part, 1));
    return `{${parts.join(', ')}} ${operator} ${expression(scope, 2)};`;
  };
  const compound = () => {
    const chosen = random.pick(compoundOperators);
    return `${target} ${chosen} ${chosen.length > 2 ? narrow(scope).text : expression(scope, 1)};`;
  };
  const mayCompound = systemVerilog && operator === '=';
  return random.choose(
    [10, () => `${target} ${operator} ${expression(scope, 2)};`],
    [partners.length > 0, joined],
    [mayCompound && 5, compound],
    [mayCompound, () => `${word(scope, variable, 0)}${random.pick(['++', '--'])};`],
    [systemVerilog && 2, () => streamAssignment(scope, variable, operator)],
    [variable.pattern ? 12 : 0, () => `${variable.name} ${operator} ${variable.pattern(scope)};`],
  );
}

function streamAssignment(scope, variable, operator) {
  const { random } = scope;
  const { width } = variable;
  // Verilator misplaces the slices of a stream that fills its machine word.
  const widestSlice = width === 32 || width === 64 ? 1 : Math.min(8, width);
  const order = random.pick(['>>', '<<', `<< ${random.between(1, widestSlice)}`]);
  const source = `${width}'(${expression({ ...scope, sizedOnly: true }, 1)})`;
  return `${word(scope, variable, 0)} ${operator} {${order} {${source}}};`;
}

function ifStatement(scope, depth) {
  const chosen = enclosed(`if (${condition(scope, 1)}) begin`, statements(scope, depth));
  if (scope.random.chance(50)) return chosen;
  return [...chosen, ...enclosed('else begin', statements(scope, depth))];
}

/**
 * The head of a `case`, and a maker of labels of other widths. Icarus loses a `$signed` in a selector,
 * and the sign of a narrower label. Both it and Verilator mishandle a signed selector among unsigned labels.
 */
function mixedCase(scope, text, width) {
  const { random } = scope;
  const name = scope.newName('selector');
  const signed = random.chance(50);
  scope.declarations.push(`reg ${signed ? 'signed ' : ''}[${width - 1}:0] ${name};`);
  const sized = (bits) => (signed ? `${bits}'sd${random.bits(bits)}` : sizedLiteral(scope, bits));
  const label = () =>
    random.choose(
      [2, () => `${random.between(-4, 7)}`],
      [2, () => sized(random.between(width, 5))],
      [!signed, () => narrow(scope).text],
    );
  const selector = random.pick([name, name, `${name} + 2'sd1`, `~${name}`]);
  return [`${name} = ${text}; case (${selector})`, label];
}

function caseStatement(scope, depth) {
  const { random, systemVerilog } = scope;
  const { text, width } = narrow(scope);
  const plain = () => `${width}'d${random.bits(width)}`;
  const [head, label] = random.choose(
    [3, () => [`case (${text})`, plain]],
    [!systemVerilog && 3, () => mixedCase(scope, text, width)],
    [2, () => [`casez (${text})`, () => wildcardLiteral(scope, width, '?z')]],
    [1, () => [`casex (${text})`, () => wildcardLiteral(scope, width, '?x')]],
    [1, () => ["case (1'b1)", () => narrow(scope, 1).text]],
    [systemVerilog && 3, () => [`case (${text}) inside`, () => insideItem(scope, width)]],
  );
  const labels = random.some(1, 4, () => random.some(1, 2, label).join(', '));
  const hasDefault = random.chance(60);
  if (hasDefault) labels.splice(random.between(0, labels.length), 0, 'default');
  const items = labels.flatMap((each) => enclosed(`${each}: begin`, statement(scope, depth - 1)));
  const check = systemVerilog && hasDefault && random.chance(30) ? 'priority ' : '';
  return enclosed(check + head, items, 'endcase');
}

/** Dense enough to become a table of constants. */
function tableStatement(scope) {
  const { random } = scope;
  const { text, width } = narrow(scope, 4);
  const variable = random.pick(scope.writable);
  const [target, operator] = [random.pick(wordsOf(variable)), operatorFor(scope, variable)];
  const labels = [...Array(2 ** width).keys()].filter(() => random.chance(85));
  const items = [...labels.map((label) => `${width}'d${label}`), 'default'].map(
    (label) => `${label}: ${target} ${operator} ${sizedLiteral(scope, variable.width)};`,
  );
  return enclosed(`${scope.systemVerilog ? 'unique ' : ''}case (${text})`, items, 'endcase');
}

function namedBlock(scope, depth) {
  const name = scope.newName('block');
  const inner = { ...scope, exits: [...scope.exits, `disable ${name};`] };
  return enclosed(`begin : ${name}`, [...statement(inner, depth), ...statement(inner, 0)]);
}

function loop(scope, depth) {
  const { random, systemVerilog } = scope;
  const name = scope.newName('k');
  const rounds = random.between(1, 4);
  const declared = () => scope.declarations.push(`integer ${name};`) && name;
  const start = (first) => `${systemVerilog ? `int ${name}` : declared()} = ${first}`;
  const body = (bounds, levels = depth) => {
    const counter = { name, width: 32, range: downFrom(32), dimensions: [], bounds };
    const readable = bounds ? [...scope.readable, counter] : scope.readable;
    const exits = systemVerilog ? [...scope.exits, 'break;', 'continue;'] : scope.exits;
    // Verilator refuses `<=` to an array in a loop that it does not unroll.
    const writable = scope.writable.filter(
      ({ dimensions, assignedBy }) => !systemVerilog || !assignedBy || dimensions.length === 0,
    );
    return statements({ ...scope, readable, writable, exits }, levels);
  };
  const up = systemVerilog ? `${name}++` : `${name} = ${name} + 1`;
  const counting = (test, most) =>
    enclosed(`for (${start(0)}; ${test}; ${up}) begin`, body([0, most]));
  const countingDown = () =>
    enclosed(
      `for (${start(rounds)}; ${name} >= 0; ${name} = ${name} - 2) begin`,
      body([0, rounds]),
    );
  const stepping = (head, tail, levels) => [
    `${declared()} = 0;`,
    ...enclosed(head, [`${up};`, ...body([1, rounds], levels)], tail),
  ];
  // Icarus repeats for ever if the count is X, as the inputs are at time 0.
  const knownBit = () => `${narrow(scope, 1).text} === 1'b1`;
  const goesOn = () => `${name} < ${rounds} && ${condition(scope, 1)}`;
  const arrays = scope.readable.filter(({ dimensions }) => dimensions.length > 0);
  const overArray = () => {
    const { name: array, dimensions } = random.pick(arrays);
    const lowest = lowestOf(dimensions[0]);
    const lines = body([lowest, lowest + countOf(dimensions[0]) - 1], 0);
    // With no name, its block would clash in Verilator with that of another loop.
    return enclosed(
      `begin : ${scope.newName('block')}`,
      enclosed(`foreach (${array}[${name}]) begin`, lines),
    );
  };
  return random.choose(
    [3, () => counting(`${name} < ${rounds}`, rounds - 1)],
    [1, countingDown],
    [2, () => counting(`${name} < ${narrow(scope, 2).text}`, 2)],
    [1, () => counting(goesOn(), rounds - 1)],
    [2, () => stepping(`while (${goesOn()}) begin`)],
    [
      2,
      () =>
        enclosed(
          `repeat (${random.pick([rounds, `{${knownBit()}, ${knownBit()}}`])}) begin`,
          body(),
        ),
    ],
    // Verilator copies the body of a `do`, and then trips over the blocks in it.
    [systemVerilog && 2, () => stepping('do begin', `end while (${goesOn()});`, 0)],
    [systemVerilog && arrays.length > 0 && 4, overArray],
  );
}

function taskCall(scope) {
  const { random, tasks, writable } = scope;
  const { name, parameters } = random.pick(tasks);
  // Each output goes to a variable of its own, as no order is laid down for them.
  const free = writable.filter(({ assignedBy, owner }) => !assignedBy && !owner);
  const fixed = { ...scope, functions: [], readable: scope.steady };
  const actuals = parameters.map(({ direction }) => {
    if (direction === 'input') return expression(scope, 1);
    const [variable] = free.splice(random.between(0, Math.max(0, free.length - 1)), 1);
    return variable && selection(fixed, variable, 1);
  });
  return actuals.includes(undefined) ? assignment(scope) : `${name}(${actuals.join(', ')});`;
}

/** Verilator wants each output's argument to have the output's own width. */
function exactTaskCall(scope) {
  const { random } = scope;
  const { name, parameters } = random.pick(scope.tasks);
  const [before, after] = [[], []];
  const actuals = parameters.map(({ direction, type }) => {
    if (direction === 'input') return expression(scope, 1);
    const [carrier, variable] = [scope.newName('carrier'), random.pick(scope.writable)];
    scope.declarations.push(`${type} ${carrier};`);
    before.push(`${carrier} = ${expression(scope, 0)};`);
    after.push(`${word(scope, variable, 0)} ${operatorFor(scope, variable)} ${carrier};`);
    return carrier;
  });
  return [...before, `${name}(${actuals.join(', ')});`, ...after];
}

export function statement(scope, depth) {
  const { random, exits, tasks } = scope;
  const nests = depth > 0;
  return random.choose(
    [8, () => [assignment(scope)]],
    [exits.length > 0 && 4, () => [`if (${condition(scope, 1)}) ${random.pick(exits)}`]],
    [tasks.length > 0 && 8, () => (scope.systemVerilog ? exactTaskCall(scope) : [taskCall(scope)])],
    [nests && 4, () => ifStatement(scope, depth - 1)],
    [nests && 3, () => caseStatement(scope, depth - 1)],
    [nests && 1, () => tableStatement(scope)],
    [nests && 4, () => loop(scope, depth - 1)],
    [nests && !scope.systemVerilog && 2, () => namedBlock(scope, depth)],
  );
}

export function statements(scope, depth) {
  return scope.random.some(1, 2, () => statement(scope, depth)).flat();
}

/** Gives each variable a value, so that nothing is X or held from before. */
export function defaults(scope, variables) {
  return variables.flatMap(wordsOf).map((name) => `${name} = ${expression(scope, 0)};`);
}
