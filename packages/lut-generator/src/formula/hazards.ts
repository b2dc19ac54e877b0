import { FastFormula } from './fast.js';
import { call, number, type Term, usesX } from './term.js';

/** A term at whose zeros the formula may be infinite. */
export interface Hazard {
  readonly term: Term;
  /** Its functions' arguments, at whose zeros it may dip too briefly for any sample to show. */
  readonly inner: readonly Term[];
}

const arithmetic = ['add', 'subtract', 'multiply', 'divide'];

function distinct(terms: readonly Term[]): Term[] {
  return [...new Map(terms.filter(usesX).map((term) => [JSON.stringify(term), term])).values()];
}

/** The simplest terms that are zero where `term` is. */
function factorsOf(term: Term): Term[] {
  if (term.kind !== 'call') return [term];
  if (term.name === 'multiply') return term.args.flatMap(factorsOf);
  const passesZero = ['abs', 'pow', 'sqrt', 'cbrt', 'divide'].includes(term.name);
  return passesZero ? term.args.slice(0, 1).flatMap(factorsOf) : [term];
}

function argumentsIn(term: Term): Term[] {
  if (!('args' in term)) return [];
  const isArithmetic = term.kind === 'call' && arithmetic.includes(term.name);
  return [...(isArithmetic ? [] : term.args.flatMap(factorsOf)), ...term.args.flatMap(argumentsIn)];
}

function zerosToFear(term: Term): Term[] {
  if (!('args' in term)) return [];
  const [first = term, second = term] = term.args;
  const name = term.kind === 'call' ? term.name : 'if';
  const isPositivePower = name === 'pow' && !usesX(second) && new FastFormula(second).at(0) >= 0;
  const own = {
    divide: [second],
    pow: isPositivePower ? [] : [first],
    ln: [first],
    log2: [first],
    log10: [first],
    atanh: [call('subtract', call('abs', first), number(1))],
  }[name as string];
  return [...(own ?? []).flatMap(factorsOf), ...term.args.flatMap(zerosToFear)];
}

export function hazardsOf(formula: Term): Hazard[] {
  return distinct(zerosToFear(formula)).map((term) => ({
    term,
    inner: distinct(argumentsIn(term)),
  }));
}

/** The formula with 0 in place of one of its terms. */
export function withZeroFor(formula: Term, zero: Term): Term {
  const wanted = JSON.stringify(zero);
  const replace = (term: Term): Term => {
    if (JSON.stringify(term) === wanted) return number(0);
    return 'args' in term ? ({ ...term, args: term.args.map(replace) } as Term) : term;
  };
  return replace(formula);
}
