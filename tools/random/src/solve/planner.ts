import { checkerOf } from '../evaluate.js';
import { type Node, variablesOf } from '../node.js';
import { byDiagram } from './diagram.js';
import { assign, contains, type Domain, sizeOf, valuesIn } from './domain.js';
import { reduce } from './groups.js';
import { byRejection } from './rejection.js';
import type { Draw, Group, Sampler } from './sampler.js';
import { bySearch } from './search.js';
import { Decks, drawWeighted, type Stages } from './stages.js';
import { byZ3 } from './z3.js';

/** For variables that are drawn ahead: proposals, and dead ends among them, in one draw. */
const maxProposals = 200_000;
const maxDeadEnds = 2000;
/** Values of one such variable that are tried one by one, to learn whether any has a solution. */
const maxTriedInTurn = 1024n;
/** Plans that are kept for the rest of a group, one for each choice of those variables. */
const maxRemembered = 5000;

function inSequence(samplers: readonly Sampler[]): Sampler {
  const from = (start: number, draw: Draw): ReturnType<Sampler> => {
    for (let at = start; at < samplers.length; at++) {
      const waiting = samplers[at]?.(draw);
      if (waiting) return waiting.then(() => from(at + 1, draw));
    }
    return undefined;
  };
  return (draw) => from(0, draw);
}

/** Finds, for each independent part of a problem, the best method that can cope with it. */
export class Planner {
  readonly #budget: number;
  readonly #decks = new Decks();

  /** The budget is z3's, for each question. */
  constructor(budget: number) {
    this.#budget = budget;
  }

  /** Undefined if there is no solution. */
  async plan(problem: Group, stages?: Stages): Promise<Sampler | undefined> {
    const reduced = reduce(problem);
    if (!reduced) return undefined;
    const samplers: Sampler[] = [
      ({ values }) => {
        for (const [variable, value] of reduced.decided) assign(values, variable, value);
        return undefined;
      },
    ];
    for (const group of reduced.groups) {
      const early = stages?.next(group.domains.keys()) ?? [];
      const sampler =
        stages && early.length > 0
          ? await this.#inStages(group, early, stages)
          : await this.#atOnce(group);
      if (!sampler) return undefined;
      samplers.push(sampler);
    }
    return inSequence(samplers);
  }

  /** Cheap and exact methods come first. */
  async #atOnce(group: Group): Promise<Sampler | undefined> {
    const patience = Math.ceil(400_000 / group.domains.size);
    const attempt =
      byRejection(group, { tries: 64, hitsNeeded: 8 }) ??
      byDiagram(group) ??
      byRejection(group, { tries: patience, hitsNeeded: 16 }) ??
      bySearch(group) ??
      (await byZ3(group, this.#budget));
    return attempt === 'unsatisfiable' ? undefined : attempt;
  }

  /** Proposes values by the early variables' own odds and conditions. False is a miss. */
  async #proposer(
    group: Group,
    early: readonly Node[],
    stages: Stages,
  ): Promise<(draw: Draw) => boolean | Promise<boolean>> {
    const domains = new Map(early.map((variable) => [variable, group.domains.get(variable) ?? []]));
    const conditions = group.conditions.filter((condition) =>
      variablesOf(condition).every((variable) => domains.has(variable)),
    );
    const [[variable, domain]] = [...domains] as [[Node, Domain]];
    const [weights, isCyclic] = [stages.weights.get(variable), stages.cyclic.has(variable)];
    if (!weights && !isCyclic) {
      const sample = await this.plan({ domains, conditions });
      return (draw) => sample?.(draw)?.then(() => true) ?? true;
    }
    const holds = checkerOf(conditions);
    return ({ values, random }) => {
      const value =
        weights && !isCyclic
          ? drawWeighted(weights, random)
          : this.#decks.deal(variable, domain, random);
      assign(values, variable, value);
      return contains(domain, value) && holds(values);
    };
  }

  /** A list's size, once it is known, leaves a far easier problem than the whole. */
  async #anySolution(
    group: Group,
    early: readonly Node[],
    given: (values: readonly bigint[]) => Promise<Sampler | undefined>,
  ): Promise<Sampler | undefined> {
    const [domain = [], another] = early.map((variable) => group.domains.get(variable));
    if (another || sizeOf(domain) > maxTriedInTurn) return this.#atOnce(group);
    for (const value of valuesIn(domain)) {
      const sampler = await given([value]);
      if (sampler) return sampler;
    }
    return undefined;
  }

  /** Draws the early variables until they leave a solution, and then solves the rest for them. */
  async #inStages(
    group: Group,
    early: readonly Node[],
    stages: Stages,
  ): Promise<Sampler | undefined> {
    const given = (values: readonly bigint[]): Promise<Sampler | undefined> => {
      const chosen = early.map((variable, at): [Node, Domain] => [
        variable,
        [[values[at] ?? 0n, values[at] ?? 0n]],
      ]);
      return this.plan({ ...group, domains: new Map([...group.domains, ...chosen]) }, stages);
    };
    const anyhow =
      byRejection(group, { tries: 256, hitsNeeded: 1 }) ??
      (await this.#anySolution(group, early, given));
    if (!anyhow) return undefined;
    const propose = await this.#proposer(group, early, stages);
    const remainders = new Map<string, Sampler | undefined>();
    const isCyclic = early.some((variable) => stages.cyclic.has(variable));
    let hasGivenUp = false;

    const planRemainder = async (key: string, { values }: Draw): Promise<Sampler | undefined> => {
      const remainder = await given(early.map(({ slot }) => BigInt(values[slot] ?? 0)));
      if (remainders.size >= maxRemembered) remainders.clear();
      remainders.set(key, remainder);
      return remainder;
    };
    return async (draw) => {
      for (let [proposals, deadEnds] = [0, 0]; !hasGivenUp; proposals++) {
        hasGivenUp = !isCyclic && (proposals > maxProposals || deadEnds > maxDeadEnds);
        const proposed = propose(draw);
        if (!(typeof proposed === 'boolean' ? proposed : await proposed)) continue;
        const key = early.map(({ slot }) => draw.values[slot]).join();
        const isKnown = remainders.has(key);
        const remainder = isKnown ? remainders.get(key) : await planRemainder(key, draw);
        if (remainder) return remainder(draw);
        if (!isKnown) deadEnds++;
      }
      // Solutions are too rare to be met this way. They still come, but without the weights or order.
      draw.uniform = false;
      return anyhow(draw);
    };
  }
}
