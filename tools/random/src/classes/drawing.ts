// Draws a solution for one call, round by round.
import { CompileError, type Expression, type Work } from '@gatewright/verilog/evaluator';
import { BudgetError, UnsatisfiableError } from '../errors.js';
import { constant, isConstant, type Node, type Values } from '../node.js';
import type { Planner } from '../solve/planner.js';
import { Random } from '../solve/random.js';
import type { Draw } from '../solve/sampler.js';
import { requireSolution, type Solver } from '../solver.js';
import { Memo } from './observations.js';
import { type Drawing, type EarlyRound, type Plan, planOf } from './plans.js';
import type { Request } from './request.js';
import { type Round, translationOf } from './translation.js';
import type { Piece } from './variables.js';
import { all, equal, not } from './widths.js';

/** Early values that one call may find to leave no solution. */
const maxFailures = 2000;
/** The plans are all forgotten when they come to hold this many variables. */
const maxSlotsKept = 200_000;
const slotsOfAnyPlan = 40;
const noBlocks: ReadonlySet<string> = new Set();

/** A rejection is thrown from here. If it were yielded, it would skip every `catch` on the way out. */
function* awaited<Result>(promise: Promise<Result>): Work<Result> {
  const [outcome] = (yield Promise.allSettled([promise])) as [PromiseSettledResult<Result>];
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

const valueIn = (values: Values, node: Node): bigint =>
  isConstant(node) ? node.lo : BigInt(values[node.slot] ?? NaN);

const having = (pieces: readonly Piece[], values: Values): Node =>
  all(pieces.map(({ node }) => equal(node, constant(valueIn(values, node)))));

/** What one search has met. */
interface Search {
  /** False in the search for a conflict, which only asks whether there is a solution. */
  readonly isReal: boolean;
  readonly blocks: Map<string, string>;
  failures: number;
}

export class Drawer {
  readonly #planner: Planner;
  readonly #warn: (message: string, node: Expression) => void;
  readonly #warned = new Set<Expression>();
  readonly #conflicts = new WeakMap<Plan, UnsatisfiableError>();
  /** By the call in the source, if that has arguments or inline constraints. */
  #memos = new Map<unknown, Memo<Request, Plan>>();
  #slotsKept = 0;

  constructor(planner: Planner, warn: (message: string, node: Expression) => void) {
    this.#planner = planner;
    this.#warn = warn;
  }

  /** Stores a solution in the variables, or returns why there is none. */
  *draw(request: Request): Work<UnsatisfiableError | undefined> {
    if (this.#slotsKept > maxSlotsKept)
      [this.#memos, this.#slotsKept] = [new Map<unknown, Memo<Request, Plan>>(), 0];
    const site = request.inline?.key ?? request.node;
    let memo = this.#memos.get(site);
    if (!memo) this.#memos.set(site, (memo = new Memo()));
    const [round, search] = [
      { request, pins: [], without: noBlocks },
      { isReal: true, blocks: new Map<string, string>(), failures: 0 },
    ];
    const found = request.seen.follow(memo, request);
    const plan = found.plan ?? (yield* this.#plan(round, found));
    if (yield* this.#follow(plan, round, search)) return undefined;
    const conflict = this.#conflicts.get(plan) ?? (yield* this.#conflict(request, search.blocks));
    if (plan.kind === 'impossible') this.#conflicts.set(plan, conflict);
    return conflict;
  }

  /** `memo` is where the tree of plans has none for this state. */
  *#plan(round: Round, memo: Memo<Request, Plan>): Work<Plan> {
    const { request } = round;
    const { observe, end } = request.seen.observer(memo, request);
    const plan = yield* awaited(planOf(this.#planner, translationOf(round, observe)));
    this.#slotsKept += plan.slots + slotsOfAnyPlan;
    return (end().plan = plan);
  }

  *#follow(plan: Plan, round: Round, search: Search): Work<boolean> {
    const values =
      plan.kind === 'last' && search.isReal
        ? yield* sample(plan, plan.solver, round.request)
        : undefined;
    if (plan.kind === 'early' && (yield* this.#early(plan, round, search))) return true;
    for (const { node, message, isAvoided } of plan.kind !== 'early' && search.isReal
      ? plan.slips
      : []) {
      if (this.#warned.has(node) || (isAvoided && (!values || isAvoided(values)))) continue;
      this.#warned.add(node);
      this.#warn(message, node);
    }
    if (plan.kind !== 'last')
      for (const [name, place] of plan.blocks) search.blocks.set(name, place);
    else if (values) plan.store(round.request, values);
    return plan.kind === 'last';
  }

  /**
   * Values that leave no solution are drawn again. The leaders stay as long as any other values are
   * left for them, so that their odds are those that were asked for.
   */
  *#early(plan: EarlyRound, round: Round, search: Search): Work<boolean> {
    const { request } = round;
    const pieces = [...plan.leaders, ...plan.wanted];
    const failed = new Map<string, Node>();
    for (let solver: Solver | undefined = plan.solver; solver;) {
      const values: Values = yield* sample(plan, solver, request);
      const pins = pieces.map(({ node, ...piece }) => ({ ...piece, value: valueIn(values, node) }));
      const key = pins.map(({ value }) => value).join();
      const isNew = !failed.has(key);
      if (isNew) {
        const [next, forget] = [{ ...round, pins: [...round.pins, ...pins] }, request.seen.mark()];
        const found = request.seen.follow(plan.next.branch(key), request);
        if (yield* this.#follow(found.plan ?? (yield* this.#plan(next, found)), next, search))
          return true;
        forget();
        failed.set(key, not(having(pieces, values)));
        if (++search.failures > maxFailures) throw tooManyFailures(plan);
      }
      // Planning again is needed only to keep leaders, or once values that failed start to come back.
      if (isNew && plan.leaders.length === 0) continue;
      const others = [...failed.values()];
      const withLeaders: Solver | undefined =
        plan.leaders.length > 0
          ? yield* awaited(plan.narrowed([...others, having(plan.leaders, values)]))
          : undefined;
      solver = withLeaders ?? (yield* awaited(plan.narrowed(others)));
    }
    return false;
  }

  /** Drops each block in turn, and leaves it out if the rest still conflict. */
  *#conflict(given: Request, blocks: ReadonlyMap<string, string>): Work<UnsatisfiableError> {
    const request = { ...given, random: new Random(0), decks: new WeakMap() };
    const without = new Set<string>();
    for (const name of blocks.keys()) {
      const [round, forget] = [
        { request, pins: [], without: without.add(name) },
        request.seen.mark(),
      ];
      try {
        const search = { isReal: false, blocks: new Map<string, string>(), failures: 0 };
        if (yield* this.#follow(yield* this.#plan(round, new Memo()), round, search))
          without.delete(name);
      } catch (error) {
        // Without the block there may be no bound on a size, or an index out of range.
        if (!(error instanceof CompileError || error instanceof BudgetError)) throw error;
        without.delete(name);
      }
      forget();
    }
    const clashing = [...blocks].filter(([name]) => !without.has(name));
    return new UnsatisfiableError(
      clashing.map(([name]) => name),
      clashing.filter(([name, place]) => place !== name).map(([, place]) => place),
    );
  }
}

function tooManyFailures({ wanted }: EarlyRound): BudgetError {
  const names = new Set(
    wanted.map(({ cell }) => (cell.isSize ? `${cell.root.name}.size()` : cell.root.name)),
  );
  return new BudgetError(
    `No solution was left by any of ${maxFailures.toLocaleString('en-US')} values for ${[...names].join(', ')}. Sizes and the arguments of functions are drawn first; constrain them directly.`,
  );
}

function* sample({ cycles, slots }: Drawing, solver: Solver, request: Request): Work<Values> {
  const { random, report } = request;
  const draw: Draw = {
    values: Array<number>(slots),
    random,
    decks: new Map(),
    methods: report.methods,
    uniform: true,
  };
  for (const { node, name, ownerIn } of cycles)
    draw.decks.set(node, request.decks.get(ownerIn(request))?.get(name) ?? []);
  const waiting = solver.sample(draw);
  if (waiting) yield* awaited(waiting);
  requireSolution(solver, draw);
  report.uniform &&= draw.uniform;
  for (const { node, name, ownerIn } of cycles) {
    const decks = request.decks.get(ownerIn(request)) ?? new Map<string, bigint[]>();
    request.decks.set(ownerIn(request), decks.set(name, draw.decks.get(node) ?? []));
  }
  return draw.values;
}
