import type { Design } from '@gatewright/block';
import { ParameterError } from '../errors.js';
import { integerValue } from '../literals.js';
import { parseInteger } from '../tree/constants.js';
import type { Instance, ParameterSymbol } from '../tree/nodes.js';
import { integerOf } from '../values/vector.js';

/** Verilog cuts a value down to a parameter's declared type without a word. */
export function requireValuesKept(
  { top, parameters }: Design,
  actual: ReadonlyMap<string, bigint | undefined>,
): void {
  for (const [name, value] of Object.entries(parameters)) {
    const kept = actual.get(name);
    const wanted =
      typeof value === 'string'
        ? BigInt(`0x0${Buffer.from(value).toString('hex')}`)
        : integerValue(value);
    const isFraction = typeof value === 'number' && !Number.isInteger(value);
    if (kept !== undefined && isFraction) throw ParameterError.truncated(top, name, value);
    if (kept !== undefined && wanted !== undefined && kept !== wanted)
      throw ParameterError.truncated(top, name, value);
  }
}

/** Strings, reals and arrays have no value here. */
export function numberOf({ value }: ParameterSymbol): bigint | undefined {
  if (!/^-?\d+(?:$|')/.test(value)) return undefined;
  if (!value.includes("'")) return BigInt(value);
  const { vector, signed } = parseInteger(value);
  return integerOf(vector, signed);
}

/** slang passes over a parameter that the top module lacks. */
export function checkParameters(design: Design, top: Instance): void {
  const open = (top.body.members ?? []).filter(
    (member): member is ParameterSymbol => member.kind === 'Parameter' && !member.isLocal,
  );
  const names = open.map(({ name }) => name);
  const unknown = Object.keys(design.parameters).find((name) => !names.includes(name));
  if (unknown !== undefined) throw ParameterError.unknown(design.top, unknown, names);
  requireValuesKept(
    design,
    new Map(open.map((parameter) => [parameter.name, numberOf(parameter)])),
  );
}

export function numericParameters({ body }: Instance): Record<string, number> {
  const numbers = (body.members ?? []).flatMap((member) =>
    member.kind === 'Parameter'
      ? [[member.name, Number(numberOf(member) ?? member.value)] as const]
      : [],
  );
  return Object.fromEntries(numbers.filter(([, value]) => Number.isFinite(value)));
}
