import { didYouMean } from '@gatewright/block';
import type { Constraint } from './constraint.js';
import { DeclarationError } from './errors.js';
import { Builder } from './mistakes/builder.js';
import { type Node, variableAt } from './node.js';
import { keyOf, type Rules, rulesOf } from './rules.js';
import { Planner } from './solve/planner.js';
import type { Draw, Method } from './solve/sampler.js';
import { type Solver, solverFor } from './solver.js';
import { type Stream, streamsFor } from './streams.js';
import type { Allocate, Instance, Type } from './types.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a value is both read and written
export type Variables = Record<string, Type<unknown, any>>;

export type Handles<Declared extends Variables> = {
  readonly [Name in keyof Declared]: ReturnType<Declared[Name]['create']>['handle'];
};

export type Drawn<Declared extends Variables> = {
  [Name in keyof Declared]: ReturnType<ReturnType<Declared[Name]['create']>['read']>;
};

export interface RandomizerOptions<Declared extends Variables, Name extends string> {
  readonly variables: Declared;
  /** Each is called once, to build its constraint. */
  readonly constraints?: Readonly<Record<Name, (variables: Handles<Declared>) => Constraint>>;
  /** Without one, each randomizer has its own stream in each test, made from `GATEWRIGHT_SEED`. */
  readonly seed?: number | bigint;
  /** Hooks around each draw. `after` may change the values, which have been checked by then. */
  readonly before?: () => void;
  readonly after?: (values: Drawn<Declared>) => void;
  /** How many of its steps z3 may take over one question. The default is 50,000,000. */
  readonly budget?: number;
}

/** How a draw was made. */
export interface DrawReport {
  readonly methods: readonly Method[];
  /** False where the odds only approximate the standard's. */
  readonly uniform: boolean;
}

const maxVariables = 100_000;
const maxCyclicValues = 2n ** 16n;
const maxSolvers = 256;

/** Random variables under named constraints, like a SystemVerilog class. */
export class Randomizer<Declared extends Variables, Name extends string = never> {
  readonly #options: RandomizerOptions<Declared, Name>;
  readonly #declared = {
    variables: [] as Node[],
    cyclic: new Set<Node>(),
    sizes: new Map<Node, readonly Node[]>(),
  };
  readonly #instances: ReadonlyMap<string, Instance<unknown, unknown>>;
  readonly #handles: Handles<Declared>;
  readonly #rules: ReadonlyMap<string, Rules>;
  readonly #off = new Set<string>();
  readonly #held = new Map<string, Rules>();
  readonly #solvers = new Map<string, Solver>();
  readonly #planner: Planner;
  readonly #builder: Builder<Handles<Declared>>;
  readonly #stream: () => Stream;
  #slots = 0;
  /** Stands for the constraints that are off and the variables that are held. */
  #modeKey: string | undefined;
  #last: Draw | undefined;

  constructor(options: RandomizerOptions<Declared, Name>) {
    this.#options = options;
    this.#stream = streamsFor(options.seed, Object.keys(options.variables));
    this.#planner = new Planner(options.budget ?? 50_000_000);
    this.#instances = new Map(
      Object.entries(options.variables).map(([name, type]) => [name, type.create(this.#declare)]),
    );
    this.#handles = Object.fromEntries(
      Array.from(this.#instances, ([name, { handle }]) => [name, handle]),
    ) as Handles<Declared>;
    const constraints = Object.entries<(variables: Handles<Declared>) => Constraint>(
      options.constraints ?? {},
    );
    this.#builder = new Builder(this.#handles, this.#allocate);
    this.#rules = this.#builder.rulesOf(constraints);
  }

  get lastDraw(): DrawReport | undefined {
    return this.#last && { methods: [...this.#last.methods], uniform: this.#last.uniform };
  }

  /** Draws values. `inline` adds constraints for this draw alone, like `randomize() with`. */
  async randomize(inline?: (variables: Handles<Declared>) => Constraint): Promise<Drawn<Declared>> {
    this.#options.before?.();
    const extra = inline && this.#inlineRules(inline);
    this.#modeKey ??= JSON.stringify([[...this.#off], Array.from(this.#held.values(), keyOf)]);
    const key = extra ? this.#modeKey + keyOf(extra) : this.#modeKey;
    const solver = this.#solvers.get(key) ?? this.#preparer(key, extra);
    const stream = this.#stream();

    const draw = await stream.inTurn(async () => {
      const { sample, isSolution } = typeof solver === 'function' ? await solver() : solver;
      const made: Draw = {
        values: Array<number>(this.#slots),
        random: stream.random,
        decks: stream.decks,
        methods: new Set(),
        uniform: true,
      };
      const waiting = sample(made);
      if (waiting) await waiting;
      if (isSolution(made.values)) return made;
      throw new Error(
        `A draw by ${[...made.methods].join(', ')} broke the constraints, which is a bug`,
      );
    });
    this.#last = draw;
    const drawn: Record<string, unknown> = {};
    for (const [name, instance] of this.#instances) drawn[name] = instance.read(draw.values);
    this.#options.after?.(drawn as Drawn<Declared>);
    return drawn as Drawn<Declared>;
  }

  async randomizeMany(
    count: number,
    inline?: (variables: Handles<Declared>) => Constraint,
  ): Promise<Drawn<Declared>[]> {
    const draws: Drawn<Declared>[] = [];
    while (draws.length < count) draws.push(await this.randomize(inline));
    return draws;
  }

  /** `constraint_mode` */
  constraintMode(name: Name, on: boolean): void {
    lookUp(this.#rules, name, 'constraint');
    if (on) this.#off.delete(name);
    else this.#off.add(name);
    this.#modeKey = undefined;
  }

  /** `rand_mode(0)`: the variable keeps this value, by default its last, and others depend on it. */
  hold<Variable extends keyof Declared & string>(
    name: Variable,
    value?: Drawn<Declared>[Variable],
  ): void {
    const instance = lookUp(this.#instances, name, 'variable');
    const kept = value ?? (this.#last && instance.read(this.#last.values));
    if (kept === undefined)
      throw new DeclarationError(`${name} has no value yet; give one to hold`);
    this.#held.set(`(held ${name})`, rulesOf(instance.equals(kept), name, this.#allocate));
    this.#modeKey = undefined;
  }

  /** `rand_mode(1)` */
  release(name: keyof Declared & string): void {
    lookUp(this.#instances, name, 'variable');
    this.#held.delete(`(held ${name})`);
    this.#modeKey = undefined;
  }

  readonly #allocate: Allocate = (lo, hi) => {
    if (this.#slots === maxVariables)
      throw new DeclarationError(`A problem may have ${maxVariables} variables`);
    return variableAt(this.#slots++, lo, hi);
  };

  readonly #declare: Allocate = (lo, hi, role) => {
    if (role === 'cyclic' && hi - lo >= maxCyclicValues) {
      throw new DeclarationError(`A cyclic variable may have ${maxCyclicValues} values`);
    }
    const variable = this.#allocate(lo, hi);
    this.#declared.variables.push(variable);
    if (role === 'cyclic') this.#declared.cyclic.add(variable);
    else if (role) this.#declared.sizes.set(variable, role.sizeOf);
    return variable;
  };

  #inlineRules(inline: (variables: Handles<Declared>) => Constraint): Rules | undefined {
    const slots = this.#slots;
    try {
      return this.#builder.rulesOf([['(inline)', inline]]).get('(inline)');
    } finally {
      // Its helper variables give their slots back, for the next one.
      this.#slots = slots;
    }
  }

  /** Takes the constraints as they are now, though the draw may have to wait for its turn. */
  #preparer(key: string, inline: Rules | undefined): () => Promise<Solver> {
    const named = new Map([
      ...[...this.#rules].filter(([name]) => !this.#off.has(name)),
      ...this.#held,
    ]);
    if (inline) named.set('(inline)', inline);
    return async () => {
      const solver =
        this.#solvers.get(key) ?? (await solverFor(this.#planner, this.#declared, named));
      if (this.#solvers.size >= maxSolvers) this.#solvers.clear();
      this.#solvers.set(key, solver);
      return solver;
    };
  }
}

function lookUp<Value>(table: ReadonlyMap<string, Value>, name: string, kind: string): Value {
  const value = table.get(name);
  if (value !== undefined) return value;
  throw new DeclarationError(
    `There is no ${kind} "${name}".${didYouMean(name, [...table.keys()])}`,
  );
}
