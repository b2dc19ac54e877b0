import type { Bit } from '../netlist/module.js';
import type {
  ConcurrentAssertion,
  ImmediateAssertion,
  Property,
  Statement,
  Timing,
} from '../tree/nodes.js';
import { locate, refuse } from '../tree/walk.js';
import { conditionOf } from './operators.js';
import type { Run } from './run.js';
import { execute, executeIf } from './statements.js';

const claims: Readonly<Record<string, 'assert' | 'assume' | 'cover' | undefined>> = {
  Assert: 'assert',
  Assume: 'assume',
  Restrict: 'assume',
  CoverProperty: 'cover',
};

function reportFailure(run: Run, action: Statement): void {
  const outer = run.reportsFailure;
  run.reportsFailure = true;
  execute(run, action);
  run.reportsFailure = outer;
}

/** A proof checks the condition itself. A simulation stops, unless there is an `else` to run instead. */
function check(run: Run, node: ImmediateAssertion | ConcurrentAssertion, holds: Bit): void {
  const { circuit, state } = run;
  const kind =
    claims[node.assertionKind] ?? refuse(`an assertion of the kind ${node.assertionKind}`, node);
  const effect = { format: [], location: locate(node) };
  if (circuit.purpose === 'formal')
    run.effects.push({ ...effect, kind, enable: state.reached, values: [holds] });
  const stops = circuit.simulates && kind !== 'cover' && node.assertionKind !== 'Restrict';
  executeIf(
    run,
    holds,
    () => execute(run, node.ifTrue),
    () => {
      if (node.ifFalse) reportFailure(run, node.ifFalse);
      else if (stops)
        run.effects.push({ ...effect, kind: 'assertion', enable: state.reached, values: [] });
    },
  );
}

export function immediateAssertion(run: Run, node: ImmediateAssertion): void {
  if (run.circuit.purpose !== 'synthesis') check(run, node, conditionOf(run, node.cond));
}

/** What the name of a property or a sequence stands for. */
function expanded(property: Property): Property {
  return property.kind === 'Simple' &&
    !property.repetition &&
    property.expr.kind === 'AssertionInstance'
    ? expanded(property.expr.body)
    : property;
}

/** The clock that a property names, if it does. */
export function clockOf(given: Property): Timing | undefined {
  const property = expanded(given);
  return property.kind === 'Clocking' ? property.clocking : undefined;
}

function refuseProperty(node: ConcurrentAssertion): never {
  const advice =
    'Only a property that is a plain condition is taken, with any clock and disable iff.';
  return refuse('a concurrent assertion', node, advice);
}

export function concurrentAssertion(run: Run, node: ConcurrentAssertion): void {
  if (run.circuit.purpose === 'synthesis' || run.circuit.purpose === 'lint') return;
  let property = expanded(node.propertySpec);
  if (property.kind === 'Clocking')
    property = property.clocking === run.ownClock ? expanded(property.expr) : refuseProperty(node);
  const disabled = property.kind === 'DisableIff' ? conditionOf(run, property.condition) : '0';
  const body = property.kind === 'DisableIff' ? expanded(property.expr) : property;
  // A default clock or `disable iff` would apply here too.
  const hasDefaults =
    run.circuit.tree.has('defaultDisable') || run.circuit.tree.has('ClockingBlock');
  if (body.kind !== 'Simple' || body.repetition || hasDefaults) refuseProperty(node);
  executeIf(
    run,
    disabled,
    () => undefined,
    () => {
      const { sampling } = run;
      run.sampling = run.mode === 'clocked';
      const holds = conditionOf(run, body.expr);
      run.sampling = sampling;
      check(run, node, holds);
    },
  );
}
