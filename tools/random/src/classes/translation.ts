// A call's constraints, as rules for the solver. They are read in passes, since what one pass learns
// (which arrays are resized, which bounds hold) lets the next make a simpler problem.
import {
  atLocation,
  isSwitchedOff,
  type Located,
  locate,
  RunError,
} from '@gatewright/verilog/evaluator';
import type { Constraint } from '../constraint.js';
import { DeclarationError } from '../errors.js';
import { Expression } from '../expression.js';
import { conjunctsOf, type Node } from '../node.js';
import { type Rules, rulesOf } from '../rules.js';
import { reduce } from '../solve/groups.js';
import { problemOf } from '../solver.js';
import { Blocks, type GuardedError } from './constraints.js';
import { inlineConstraint } from './inline.js';
import type { Observe } from './observations.js';
import type { Request } from './request.js';
import { Participants } from './roots.js';
import { type Pass, Scope } from './scope.js';
import { Facts, type Pin, type RandomArray, Variables } from './variables.js';

export const inlineName = '(inline)';
/** The rules that come of types, which are in no block. */
export const impliedName = '(types)';
const maxNarrowings = 2;

export interface Translation extends Pass {
  /** From the lowest priority to the highest. A block has an entry for each object. */
  readonly rules: ReadonlyMap<string, Rules>;
  /** The blocks by the names that a conflict gives them, and where they are. */
  readonly blocks: ReadonlyMap<string, string>;
  readonly error: Error | undefined;
  readonly guardedErrors: readonly GuardedError[];
}

export interface Round {
  readonly request: Request;
  readonly pins: readonly Pin[];
  /** Blocks to leave out, in the search for those that clash. */
  readonly without: ReadonlySet<string>;
}

function translateOnce(
  { request, pins, without }: Round,
  facts: Facts,
  observe: Observe<Request>,
): Translation {
  const byCell = new Map<string, Pin[]>();
  for (const pin of pins) byCell.set(pin.cell.id, [...(byCell.get(pin.cell.id) ?? []), pin]);
  const pass = { request, variables: new Variables(facts, byCell, observe), wraps: [] };
  const { target, node, inline } = request;
  const [translator, blocks] = [new Blocks(), new Map<string, string>()];
  const constraints: [name: string, constraint: Constraint][] = [];
  const add = (name: string, place: Located | undefined, translate: () => Constraint): void => {
    if (without.has(name)) return;
    blocks.set(name, atLocation(locate(place), name));
    try {
      constraints.push([name, translate()]);
    } catch (error) {
      throw error instanceof DeclarationError && place
        ? new RunError(`${name}: ${error.message}`, place)
        : error;
    }
  };
  for (const { object, switchedOff } of new Participants(pass).all) {
    for (const block of object.type.constraints.filter(
      (each) => !isSwitchedOff(switchedOff, each),
    )) {
      const name = object === target ? block.name : `${object.type.symbol.name}::${block.name}`;
      add(name, block, () => translator.block(new Scope(pass, object), block.constraints));
    }
  }
  const written = node?.inlineConstraints;
  if (written)
    add(inlineName, node, () => translator.block(new Scope(pass, target, node), written));
  if (inline) add(inlineName, undefined, () => inlineConstraint(new Scope(pass, target), inline));
  for (const { cell } of pins) reach(pass.variables, cell);

  const { implied, allocate } = pass.variables;
  constraints.push([impliedName, implied.map((condition) => new Expression(condition))]);
  const rules = new Map<string, Rules>();
  for (const [name, constraint] of constraints)
    rules.set(
      rules.has(name) ? `${name} (${rules.size})` : name,
      rulesOf(constraint, name, allocate),
    );
  return {
    ...pass,
    rules,
    blocks,
    error: translator.error,
    guardedErrors: translator.guardedErrors,
  };
}

/** What an earlier round has drawn must be stored, though no constraint may read it now. */
function reach(variables: Variables, { root, positions }: Pin['cell']): void {
  positions.reduce(
    (term, at) => (term as RandomArray | undefined)?.at(at),
    variables.termOf(root.id),
  );
}

export const hardIn = (rules: Translation['rules']): Node[] =>
  [...rules.values()].flatMap(({ hard }) => hard).flatMap(conjunctsOf);

/** The variables that are drawn ahead of others, or in a cycle. */
export function earlyIn({ rules, variables }: Translation): Set<Node> {
  const early = [...rules.values()].flatMap(({ weights, orders }) => [
    ...weights.flatMap(({ subjects }) => subjects),
    ...orders.map(([first]) => first),
  ]);
  return new Set([
    ...early,
    ...variables.pieces
      .filter(({ cell }) => cell.root.cycle && !cell.isSize)
      .map(({ node }) => node),
  ]);
}

/** Notes the bounds of each variable, and which are equal. False if another pass would gain nothing. */
function narrow(translation: Translation): boolean {
  const { facts, pieces, standIns } = translation.variables;
  const conditions = hardIn(translation.rules);
  const reduced = reduce(problemOf({ variables: [] }, conditions));
  if (!reduced) return false;
  const bounds = new Map(pieces.map(({ node }) => [node, [node.lo, node.hi] as [bigint, bigint]]));
  for (const [variable, value] of reduced.decided)
    if (bounds.has(variable)) bounds.set(variable, [value, value]);
  for (const [variable, domain] of reduced.groups.flatMap(({ domains }) => [...domains]))
    if (bounds.has(variable))
      bounds.set(variable, [domain[0]?.[0] ?? variable.lo, domain.at(-1)?.[1] ?? variable.hi]);

  // Two variables that each have a place in the order stay two.
  const ordered = new Set([
    ...earlyIn(translation),
    ...[...translation.rules.values()].flatMap(({ orders }) => orders.flat()),
  ]);
  const merged = new Map<Node, Node>();
  const leaderOf = (variable: Node): Node => {
    let leader = variable;
    for (let next; (next = merged.get(leader));) leader = next;
    if (leader !== variable) merged.set(variable, leader);
    return leader;
  };
  for (const { args } of conditions.filter(
    ({ op, args }) => op === 'eq' && args.every((arg) => arg.op === 'variable' && bounds.has(arg)),
  )) {
    const [kept, other] = args
      .map(leaderOf)
      .sort((a, b) => Number(ordered.has(b)) - Number(ordered.has(a))) as [Node, Node];
    const [[lo, hi], [from, to]] = [bounds.get(kept) ?? [0n, 0n], bounds.get(other) ?? [0n, 0n]];
    if (kept === other || ordered.has(other) || lo > to || from > hi) continue;
    bounds.set(kept, [lo > from ? lo : from, hi < to ? hi : to]);
    merged.set(other, kept);
  }

  const ids = new Map<Node, string>();
  for (const { id, node } of pieces) {
    const leader = leaderOf(node);
    if (!ids.has(leader)) ids.set(leader, id);
    facts.sameAs.set(id, ids.get(leader) ?? id);
    facts.bounds.set(id, bounds.get(leader) ?? [node.lo, node.hi]);
  }
  const hasShrunk = [...bounds].some(
    ([variable, [lo, hi]]) => lo !== variable.lo || hi !== variable.hi,
  );
  const isSimple =
    reduced.groups.every((group) => group.conditions.length === 0) &&
    standIns.size === 0 &&
    translation.wraps.length === 0 &&
    translation.guardedErrors.length === 0 &&
    !translation.error;
  return merged.size > 0 || (hasShrunk && !isSimple);
}

export function translationOf(round: Round, observe: Observe<Request>): Translation {
  const facts = new Facts();
  for (let narrowings = 0; ;) {
    const translation = translateOnce(round, facts, observe);
    const { variables } = translation;
    // An array whose size no constraint mentions keeps the size that it has.
    const unmentioned = [...variables.unsized.keys()].filter(({ id }) => !facts.resized.has(id));
    for (const { id } of unmentioned) facts.resized.set(id, false);
    if (variables.isStale || unmentioned.length > 0) {
      facts.bounds.clear();
      facts.sameAs.clear();
      narrowings = 0;
    } else if (narrowings++ === maxNarrowings || !narrow(translation)) {
      if (translation.error) throw translation.error;
      return translation;
    }
  }
}
