// Signals that nothing reads, that nothing drives, or that nobody declared.
import type { Direction, Instance, ValueSymbol } from '../tree/nodes.js';
import { ancestorOf, type Entry, hasAttribute } from '../tree/tree.js';
import { addressOf, placeOf } from '../tree/walk.js';
import { portsOf } from './code.js';
import { otherMentions } from './other-mentions.js';
import type { Report } from './rules.js';
import type { Survey } from './survey.js';

const selfDrivingNets = ['supply0', 'supply1', 'tri0', 'tri1'];

/** An interface or a package offers signals that any one user may leave alone. */
function isModuleSignal(entry: Entry): entry is Entry<ValueSymbol> {
  if (entry.symbol.kind !== 'Net' && entry.symbol.kind !== 'Variable') return false;
  const owner = ancestorOf(entry, ({ kind }) => kind === 'Instance' || kind === 'Subroutine');
  return (
    owner?.symbol.kind === 'Instance' && owner.symbol.body.definition.definitionKind === 'Module'
  );
}

function portDirections({ entries }: Survey): Map<number, Direction> {
  return new Map(
    entries.flatMap(({ symbol }) =>
      symbol.kind === 'Port' && symbol.internalSymbol
        ? [[addressOf(symbol.internalSymbol), symbol.direction] as const]
        : [],
    ),
  );
}

function isMeantToBeUnused(symbol: ValueSymbol): boolean {
  return (
    symbol.name.toLowerCase().includes('unused') ||
    ['keep', 'maybe_unused', 'unused'].some((name) => hasAttribute(symbol, name))
  );
}

function drivesItself(symbol: ValueSymbol): boolean {
  return (
    selfDrivingNets.includes(symbol.netType?.name ?? '') ||
    ['anyconst', 'anyseq', 'hierconn'].some((name) => hasAttribute(symbol, name))
  );
}

export function checkSignals(survey: Survey, report: Report): void {
  const signals = survey.entries.filter(isModuleSignal).map(({ symbol }) => symbol);
  const directions = portDirections(survey);
  const isMentionedElsewhere = otherMentions(survey);
  // A declaration is of use if any of its instances is, such as one round of a generate loop.
  const readPlaces = new Set(signals.filter(({ addr }) => survey.read.has(addr)).map(placeOf));
  for (const symbol of signals) {
    const { addr, name } = symbol;
    const direction = directions.get(addr);
    const isDriven = survey.written.has(addr) || drivesItself(symbol);
    if (symbol.isImplicit) {
      report('implicit-net', `${name} is not declared, so it is a wire of one bit`, symbol);
    }
    if (direction === 'Out' && !isDriven) {
      report('undriven', `nothing drives the output ${name}`, symbol);
    } else if (!direction && !isDriven && survey.read.has(addr)) {
      if (!isMentionedElsewhere(symbol)) report('undriven', `nothing drives ${name}`, symbol);
    } else if ((!direction || direction === 'In') && !readPlaces.has(placeOf(symbol))) {
      if (isMeantToBeUnused(symbol) || isMentionedElsewhere(symbol)) continue;
      report('unused-signal', `nothing reads ${direction ? 'the input ' : ''}${name}`, symbol);
    }
  }
}

export interface OpenInput {
  readonly instance: Instance;
  /** The port's signal inside the instance. */
  readonly signal: ValueSymbol;
}

/** The inputs that an instance reads, and that are connected to nothing. */
export function openInputs({ tree, entries, read }: Survey): OpenInput[] {
  return entries.flatMap(({ symbol: instance, parent }) => {
    if (instance.kind !== 'Instance' || !parent) return [];
    return portsOf(instance).flatMap(({ port, expr }) => {
      const signal = tree.find(port.internalSymbol ?? '')?.symbol as ValueSymbol | undefined;
      const isOpen = port.direction === 'In' && !expr && !port.initializer;
      return isOpen && signal && read.has(signal.addr) ? [{ instance, signal }] : [];
    });
  });
}
