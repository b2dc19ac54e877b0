// The sizes of arrays, and the arguments of functions, must be known before the constraints that use
// them can be read. So a draw goes in rounds: each draws some of these, and the last draws the rest.
import { RunError } from '@gatewright/verilog/evaluator';
import { maxCyclicValues, maxListSize } from '../limits.js';
import { constant, isConstant, type Node, type Values, variableAt, variablesOf } from '../node.js';
import type { Rules } from '../rules.js';
import { sizeOf } from '../solve/domain.js';
import { reduce } from '../solve/groups.js';
import type { Planner } from '../solve/planner.js';
import { problemOf, type Solver, solverFor } from '../solver.js';
import { Memo } from './observations.js';
import type { Request } from './request.js';
import { type Slip, slipsAmong } from './slips.js';
import { storerOf } from './storing.js';
import { earlyIn, hardIn, type Translation } from './translation.js';
import type { Cell, Piece } from './variables.js';
import { less, not } from './widths.js';

interface Common {
  readonly blocks: Translation['blocks'];
  /** About how much memory it keeps, in variables. */
  readonly slots: number;
}

export interface Drawing extends Common {
  readonly solver: Solver;
  readonly cycles: readonly {
    readonly node: Node;
    readonly name: string;
    readonly ownerIn: (request: Request) => object;
  }[];
}

export interface LastRound extends Drawing {
  readonly kind: 'last';
  readonly slips: readonly Slip[];
  readonly store: (request: Request, values: Values) => void;
}

export interface EarlyRound extends Drawing {
  readonly kind: 'early';
  /** What this round is for, and what is tied to that and must be drawn before it, such as a dist. */
  readonly wanted: readonly Piece[];
  readonly leaders: readonly Piece[];
  readonly next: Memo<Request, Plan>;
  /** The same round under further conditions. */
  readonly narrowed: (conditions: readonly Node[]) => Promise<Solver | undefined>;
}

export type Plan =
  | LastRound
  | EarlyRound
  | (Common & { readonly kind: 'impossible'; readonly slips: readonly Slip[] });

const noRules: Rules = { hard: [], soft: [], weights: [], orders: [] };
const distinctVariables = (nodes: readonly Node[]): Node[] =>
  [...new Set(nodes)].filter(({ op }) => op === 'variable');

function cyclesOf({ rules, variables }: Translation, among: ReadonlySet<Node>): Drawing['cycles'] {
  const cyclic = variables.pieces.filter(
    ({ cell, node }) => cell.root.cycle && !cell.isSize && among.has(node),
  );
  const wide = cyclic.filter(({ node }) => node.hi - node.lo >= maxCyclicValues);
  const groups =
    wide.length > 0
      ? reduce(problemOf({ variables: wide.map(({ node }) => node) }, hardIn(rules)))?.groups
      : [];
  for (const { node, cell } of wide) {
    if (!groups?.some(({ domains }) => sizeOf(domains.get(node) ?? []) > maxCyclicValues)) continue;
    const most = maxCyclicValues.toLocaleString('en-US');
    throw new RunError(
      `a randc variable may have ${most} values, and ${cell.name} has more. Narrow it, or make it rand.`,
      cell.root.place,
    );
  }
  return cyclic.flatMap(
    ({
      node,
      cell: {
        root: { cycle },
        positions,
      },
    }) => (cycle ? [{ ...cycle, node, name: `${cycle.name} ${positions.join()}` }] : []),
  );
}

function solving(
  planner: Planner,
  variables: readonly Node[],
  cycles: Drawing['cycles'],
  rules: Translation['rules'],
): EarlyRound['narrowed'] {
  const declared = { variables, cyclic: new Set(cycles.map(({ node }) => node)), sizes: new Map() };
  return (hard) =>
    solverFor(planner, declared, new Map([...rules, ['', { ...noRules, hard: [...hard] }]]));
}

/** The variables that constraints tie to these, and the rules of those alone. */
function tiedTo(
  seeds: readonly Node[],
  rules: Translation['rules'],
  ahead: readonly Node[],
): { variables: Set<Node>; rules: Map<string, Rules> } {
  const ties = new Map<Node, Node[][]>();
  for (const condition of [...hardIn(rules), ...[...rules.values()].flatMap(({ soft }) => soft)]) {
    const tie = variablesOf(condition);
    for (const variable of tie)
      ties
        .set(variable, ties.get(variable) ?? [])
        .get(variable)
        ?.push(tie);
  }
  const variables = new Set(seeds);
  for (const variable of variables)
    for (const tie of ties.get(variable) ?? [])
      for (const other of tie.splice(0)) variables.add(other);
  const isTied = (condition: Node): boolean =>
    variablesOf(condition).some((variable) => variables.has(variable));
  // To come before this, which is in no problem, is to come before all that have no order.
  const theRest = variableAt(-1, 0n, 1n);
  const kept = new Map<string, Rules>();
  for (const [name, { soft, weights, orders, ...own }] of rules) {
    kept.set(name, {
      hard: hardIn(new Map([[name, { ...noRules, ...own }]])).filter(isTied),
      soft: soft.filter(isTied),
      weights: weights.filter(({ variable }) => variables.has(variable)),
      orders: orders
        .filter(([first]) => variables.has(first))
        .map(([first, then]) => [first, variables.has(then) ? then : theRest]),
    });
  }
  const firsts = new Set(
    [...kept.values()].flatMap(({ orders }) => orders.map(([first]) => first)),
  );
  const orders = ahead
    .filter((variable) => !firsts.has(variable))
    .flatMap((variable): Rules['orders'] => [
      [variable, theRest],
      ...Array.from(firsts, (first): [Node, Node] => [first, variable]),
    ]);
  return { variables, rules: kept.set('(order)', { ...noRules, orders }) };
}

function tooLong({ name, root }: Cell, reason: string): RunError {
  const limit = maxListSize.toLocaleString('en-US');
  return new RunError(
    `${reason} the size of ${name}, and a random array may have at most ${limit} elements. Add a bound, such as ${name}.size() <= 64.`,
    root.place,
  );
}

/** Leaves for a later round what shares a constraint with a value that waits for something else. */
function readyAmong(
  candidates: readonly Node[],
  { rules, variables: { standIns } }: Translation,
): readonly Node[] {
  const waiting = new Set<Node>();
  for (const tie of standIns.size > 0 ? hardIn(rules).map(variablesOf) : []) {
    const awaited = tie.flatMap((variable) => standIns.get(variable) ?? []);
    if (awaited.length > 0)
      for (const variable of tie) if (!awaited.includes(variable)) waiting.add(variable);
  }
  const ready = candidates.filter((variable) => !waiting.has(variable));
  return ready.length > 0 ? ready : candidates;
}

/** What is tied to an array only by its elements, and must still be drawn before its size. */
function beforeSizes({ rules, variables }: Translation, sizes: ReadonlySet<Node>): Node[] {
  const ofElements = [...variables.standIns].filter(([, awaited]) =>
    awaited.some((node) => sizes.has(node)),
  );
  const seeds = [
    ...ofElements.map(([standIn]) => standIn),
    ...[...variables.readWithUnsized].flatMap(({ pieces }) => pieces.map(({ node }) => node)),
  ];
  const tied = tiedTo(distinctVariables(seeds), rules, []).variables;
  const cyclic = variables.pieces.filter(({ cell, node }) => cell.root.cycle && tied.has(node));
  const asked = [...rules.values()]
    .flatMap(({ orders }) => orders)
    .filter(([, then]) => sizes.has(then));
  return [...cyclic.map(({ node }) => node), ...asked.map(([first]) => first)];
}

const largest = constant(BigInt(maxListSize));

async function isPossible(planner: Planner, conditions: readonly Node[]): Promise<boolean> {
  return (await planner.plan(problemOf({ variables: [] }, conditions))) !== undefined;
}

/** Far larger sizes are not tried: they may pass only because a product of them wraps around. */
function mayBeTooLong(planner: Planner, conditions: readonly Node[], size: Node): Promise<boolean> {
  const justAbove = [less(largest, size), less(size, constant(16n * largest.lo))];
  return isPossible(planner, [...conditions, ...justAbove]);
}

async function earlyRound(
  planner: Planner,
  translation: Translation,
  common: Common,
): Promise<Plan> {
  const { rules, variables } = translation;
  const impossible = { ...common, kind: 'impossible', slips: [] } as const;
  if (!(await isPossible(planner, hardIn(rules)))) return impossible;
  const sizes = new Map(Array.from(variables.unsized.values(), (cell) => [cell.read(), cell]));
  const awaited = [...new Set([...sizes.keys(), ...[...variables.standIns.values()].flat()])];
  const whole = tiedTo(distinctVariables(awaited), rules, []);
  const { conditions = [] } =
    (await solving(planner, [...whole.variables], [], whole.rules)([])) ?? {};
  const unbounded = new Set<Node>();
  for (const [size, cell] of [...sizes].filter(([{ hi }]) => hi > largest.lo)) {
    if (!(await isPossible(planner, [...conditions, not(less(largest, size))])))
      throw tooLong(cell, 'the constraints ask too much of');
    if (await mayBeTooLong(planner, conditions, size)) unbounded.add(size);
  }
  const ready = readyAmong(
    awaited.filter((node) => !unbounded.has(node)),
    translation,
  );
  const [first] = unbounded;
  if (ready.length === 0 && first) throw tooLong(sizes.get(first) as Cell, 'nothing bounds');

  const drawn = distinctVariables(ready);
  const before = beforeSizes(translation, new Set(sizes.keys()));
  const cycles = cyclesOf(
    translation,
    new Set([...whole.variables, ...tiedTo(before, rules, []).variables]),
  );
  const part = tiedTo(
    [...drawn, ...before],
    rules,
    drawn.filter((variable) => !cycles.some(({ node }) => node === variable)),
  );
  const drawnSizes = drawn.filter((node) => sizes.has(node));
  const limits = drawnSizes.map((size) => not(less(largest, size)));
  part.rules.set('(limit)', { ...noRules, hard: limits });
  const own = cycles.filter(({ node }) => part.variables.has(node));
  const solveWith = solving(planner, [...part.variables], own, part.rules);
  const solver = await solveWith([]);
  if (!solver) return impossible;

  // A soft bound gives way once all its sizes have failed, and may leave no bound at all.
  const softlyBounded: Node[] = [];
  if ([...part.rules.values()].some(({ soft }) => soft.length > 0))
    for (const size of drawnSizes)
      if (await mayBeTooLong(planner, hardIn(whole.rules), size)) softlyBounded.push(size);
  const narrowed: EarlyRound['narrowed'] = async (extra) => {
    const next = await solveWith(extra);
    const kept = next?.conditions.filter((condition) => !limits.includes(condition));
    for (const size of softlyBounded)
      if (kept && (await mayBeTooLong(planner, kept, size)))
        throw tooLong(
          sizes.get(size) as Cell,
          'the soft bound leaves no solution, and nothing else bounds',
        );
    return next;
  };

  // A randc leads even if a function waits for it, so that a size that fails cannot use up its turn.
  const plain = ready.filter((variable) => !own.some(({ node }) => node === variable));
  const [early, isWanted] = [earlyIn(translation), new Set(plain.length > 0 ? plain : ready)];
  const wanted = variables.pieces.filter(({ node }) => isWanted.has(node));
  const leaders = variables.pieces.filter(
    ({ node }) =>
      !isWanted.has(node) &&
      !unbounded.has(node) &&
      !isConstant(node) &&
      early.has(node) &&
      part.variables.has(node),
  );
  return {
    ...common,
    kind: 'early',
    solver,
    cycles: own,
    wanted,
    leaders,
    next: new Memo(),
    narrowed,
  };
}

async function requireGuardsFalse(
  planner: Planner,
  { rules, guardedErrors }: Translation,
): Promise<void> {
  for (const { error, guard } of guardedErrors)
    if (await isPossible(planner, [...hardIn(rules), guard])) throw error;
}

export async function planOf(planner: Planner, translation: Translation): Promise<Plan> {
  const { rules, variables, blocks } = translation;
  await requireGuardsFalse(planner, translation);
  const common = { blocks, slots: variables.slots };
  if (variables.unsized.size + variables.standIns.size > 0)
    return earlyRound(planner, translation, common);
  const drawn = distinctVariables(variables.pieces.map(({ node }) => node));
  const cycles = cyclesOf(translation, new Set(drawn));
  const [solver, slips] = [
    await solving(planner, drawn, cycles, rules)([]),
    slipsAmong(translation.wraps),
  ];
  if (!solver) return { ...common, kind: 'impossible', slips };
  return { ...common, kind: 'last', solver, cycles, slips, store: storerOf(variables) };
}
