// SystemVerilog classes. This is apart from the main entry, since it loads the Verilog reader.
import { type DesignOptions, resolveDesign } from '@gatewright/block';
import {
  complete,
  initializeStatics,
  instantiate,
  type ProgramDesign,
  readClass,
  readTestbench,
  RunError,
  runInitialBlocks,
} from '@gatewright/verilog/evaluator';
import type { Expression } from '../expression.js';
import { Randomizer } from '../randomizer.js';
import { streamsFor } from '../streams.js';
import type { List, Type } from '../types.js';
import { ClassProblem, refuseFinish } from './class-problem.js';
import { drawTypesOf } from './draw-types.js';
import { Runtime } from './runtime.js';

export { drawTypesMark } from './draw-types.js';

export interface SourceOptions extends Pick<
  DesignOptions,
  'top' | 'parameters' | 'includes' | 'defines'
> {
  readonly sources: readonly (string | URL)[];
}

export interface RunOptions extends SourceOptions {
  /** Without one, as for a `Randomizer`. */
  readonly seed?: number | bigint;
  /** How many of its steps z3 may take over one question. */
  readonly budget?: number;
  /** Gets the text of `$display` and `$write`, in place of stdout. */
  readonly print?: (text: string) => void;
  /** Gets warnings and `$info`, in place of stderr. */
  readonly warn?: (message: string) => void;
}

export interface ClassOptions extends RunOptions {
  /** Its name, or `package::name`. `parameters` are this class's. */
  readonly class: string;
}

declare const dynamic: unique symbol;

/** A dynamic array or a queue. In an inline constraint it is a `List`. */
export type DynamicArray<Element> = Element[] & { readonly [dynamic]?: true };

/** What stands for a value in an inline constraint. */
export type HandleOf<Value> = [Value] extends [bigint | string]
  ? Expression<Extract<Value, string>>
  : [Value] extends [readonly (infer Element)[]]
    ? typeof dynamic extends keyof Value
      ? List<HandleOf<Element>>
      : readonly HandleOf<Element>[]
    : { readonly [Name in keyof NonNullable<Value>]: HandleOf<NonNullable<Value>[Name]> };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- without a type, a draw may hold anything
type Untyped = any;

export type VariablesOf<Draw> = {
  [Name in keyof Draw]: Type<0 extends 1 & Draw[Name] ? Untyped : HandleOf<Draw[Name]>, Draw[Name]>;
};

/** A `Randomizer` that draws from one object of a class. */
export class ClassRandomizer<Draw> extends Randomizer<VariablesOf<Draw>, string> {
  readonly #problem: ClassProblem<VariablesOf<Draw>>;

  /** @internal */
  constructor(problem: ClassProblem<VariablesOf<Draw>>) {
    super(undefined, problem);
    this.#problem = problem;
  }

  /** Assigns any of the object's variables, such as one that constraints read as state. */
  set(name: string, value: unknown): void {
    this.#problem.set(name, value);
  }
}

function designOf(options: SourceOptions): ProgramDesign {
  return { ...resolveDesign({ ...options, top: options.top ?? 'any' }), top: options.top };
}

const toStdout = (text: string): void => void process.stdout.write(text);
const toStderr = (message: string): void => void process.stderr.write(`${message}\n`);

/** Reads a class, and makes an object of it with `new`. `gatewright types` writes `Draw`. */
export async function classRandomizer<Draw = Record<string, Untyped>>(
  options: ClassOptions,
): Promise<ClassRandomizer<Draw>> {
  const { print = toStdout, warn = toStderr } = options;
  const stream = streamsFor(options.seed, [options.class]);
  const { program, type, modules } = await readClass(designOf(options), options.class);
  const report = (severity: string, message: string): void => {
    if (severity === 'error') throw new RunError(message);
    warn(`${severity}: ${message}`);
  };
  const runtime = new Runtime(program, { print, report }, stream, options.budget);
  await complete(initializeStatics(runtime.evaluator, modules)).catch(refuseFinish);
  const object = await complete(instantiate(runtime.evaluator, type)).catch(refuseFinish);
  return new ClassRandomizer(new ClassProblem(runtime, object));
}

export interface TestbenchOptions extends RunOptions {
  /** Called at each `$error` or failed assertion, while the testbench runs on. */
  readonly onError?: () => void;
}

/** Runs the top modules' initial blocks. Counts each `$error` and failed assertion, which `warn` gets too. */
export async function runTestbench(options: TestbenchOptions): Promise<{ errors: number }> {
  const { print = toStdout, warn = toStderr } = options;
  const stream = streamsFor(options.seed, []);
  let errors = 0;
  const report = (severity: string, message: string): void => {
    if (severity === 'error') {
      errors++;
      options.onError?.();
    }
    warn(`${severity}: ${message}`);
  };
  const program = await readTestbench(designOf(options));
  await runInitialBlocks(new Runtime(program, { print, report }, stream, options.budget).evaluator);
  return { errors };
}

/** The text of a TypeScript file with the type of a class's draws. */
export async function drawTypes(
  options: SourceOptions & Pick<ClassOptions, 'class'>,
): Promise<string> {
  const { program, type } = await readClass(designOf(options), options.class);
  return drawTypesOf(program, type);
}
