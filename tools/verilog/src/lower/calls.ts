import type { Call, Expression, Subroutine, ValueSymbol } from '../tree/nodes.js';
import type { Entry } from '../tree/tree.js';
import { nameOf, refuse, withoutConversions } from '../tree/walk.js';
import type { Value } from '../values/value.js';
import { zeros } from '../values/vector.js';
import { read, write } from './access.js';
import { assignOutput } from './assignments.js';
import { within } from './escapes.js';
import { convert, evaluate } from './expressions.js';
import { placeOf, wholeOf } from './places.js';
import type { Run } from './run.js';
import { execute } from './statements.js';
import type { Variable } from './variable.js';

const deepestCall = 200;

export function resultSymbolOf({ members = [], name }: Subroutine): ValueSymbol | undefined {
  return members.find(
    (member): member is ValueSymbol =>
      member.kind === 'Variable' && member.name === name && member.flags === 'compiler_generated',
  );
}

/**
 * A static function that assigns no result gives its last one again. A simulation keeps that for each
 * process; to synthesis and to a proof it is X, as it is to other tools.
 */
function declareResult(run: Run, symbol: ValueSymbol, entry: Entry<Subroutine>): void {
  const isKept =
    run.circuit.simulates && run.mode !== 'once' && entry.symbol.defaultLifetime === 'Static';
  if (!isKept || run.circuit.tree.typeOf(symbol).kind !== 'bits') return void run.declare(symbol);
  const variable = run.results.get(symbol.addr) ?? run.circuit.newVariable(symbol, entry.path);
  run.results.set(symbol.addr, variable);
  run.frame.set(symbol.addr, variable);
}

/** What an argument brings into the call: a value, the caller's own variable, or nothing. */
function passedIn(
  run: Run,
  formal: ValueSymbol,
  actual: Expression,
): { value?: Value; shared?: Variable } {
  const { tree } = run.circuit;
  if (formal.direction === 'In') return { value: evaluate(run, actual) };
  if (formal.direction === 'Out') return {};
  const source = actual.kind === 'Assignment' ? actual.left : actual;
  if (formal.direction === 'InOut') {
    return {
      value: convert(run, evaluate(run, source), tree.typeOf(source), tree.typeOf(formal), actual),
    };
  }
  const place = placeOf(run, withoutConversions(source));
  const isWhole = place.kind === 'bits' && place.width === place.variable.type.width;
  return isWhole
    ? { shared: place.variable }
    : refuse('a part of a variable as a ref argument', actual);
}

/** Lowers the body of a function or a task in place of its call. */
export function callSubroutine(run: Run, node: Call): Value {
  const { tree } = run.circuit;
  const entry = tree.find(node.subroutine) as Entry<Subroutine> | undefined;
  const name = nameOf(node.subroutine);
  if (entry?.symbol.kind !== 'Subroutine') return refuse(`a call of the method ${name}`, node);
  const subroutine = entry.symbol;
  if (subroutine.flags?.includes('dpi')) refuse(`a call of the DPI function ${name}`, node);
  if (++run.callDepth > deepestCall)
    refuse(`calls of ${name} that nest over ${deepestCall} deep`, node);

  const actuals = node.arguments ?? [];
  const passed = subroutine.arguments.map((formal, at) =>
    passedIn(run, formal, actuals[at] as Expression),
  );
  const caller = { frame: run.frame, scope: run.scope };
  Object.assign(run, { frame: new Map(), scope: entry });
  const formals = subroutine.arguments.map((formal, at) => {
    const { value, shared } = passed[at] ?? {};
    const isKept = formal.direction === 'Out' && formal.lifetime === 'Static';
    const variable =
      shared ??
      (isKept
        ? run.variableOf(tree.find(formal.addr) as Entry<ValueSymbol>, node)
        : run.declare(formal));
    run.frame.set(formal.addr, variable);
    if (value !== undefined)
      write(run, wholeOf(variable), value, undefined, { nonBlocking: false, node });
    return variable;
  });
  const resultSymbol = resultSymbolOf(subroutine);
  const hasResult = resultSymbol && tree.typeOf(resultSymbol).kind !== 'void';
  if (hasResult) declareResult(run, resultSymbol, entry);
  const result = hasResult ? run.frame.get(resultSymbol.addr) : undefined;

  const { src } = run.circuit.builder;
  within(run, subroutine.addr, () => execute(run, subroutine.body));
  run.circuit.builder.src = src;
  Object.assign(run, caller);
  run.callDepth--;
  subroutine.arguments.forEach(({ direction }, at) => {
    if (direction !== 'Out' && direction !== 'InOut') return;
    assignOutput(run, actuals[at] as Expression, read(run, wholeOf(formals[at] as Variable)));
  });
  return result ? read(run, wholeOf(result)) : zeros(0);
}
