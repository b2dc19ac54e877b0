import { didYouMean } from '@gatewright/block';
import * as math from 'mathjs';
import { LutError } from '../errors.js';
import { constants, functions, operators } from './functions.js';
import { call, number, type Term } from './term.js';

const maxLength = 1000;
/** Some functions repeat their argument, so a formula can be much larger than its text. */
const maxOperations = 5000;

// Big numbers keep every digit that was typed. Only the parser is used: nothing is evaluated by it.
const { parseDependencies } = math;
const parser = math.create({ parseDependencies } as Parameters<typeof math.create>[0], {
  number: 'BigNumber',
});

const typography: Record<string, string | undefined> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '·': '*',
  '÷': '/',
  π: ' pi ',
  '²': '^2',
  '³': '^3',
};

export interface Formula {
  readonly term: Term;
  /** On one line, and with no character that means anything in a comment or in markup but `<>`. */
  readonly text: string;
}

class Reader {
  readonly text: string;

  constructor(typed: string) {
    if (typed.length > maxLength)
      throw new LutError(`A formula may have ${maxLength} characters, not ${typed.length}`);
    this.text = typed
      .replace(/[^ -~]/gu, (character) => typography[character] ?? character)
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^(?:y|f\(x\)) ?=(?!=) ?/i, '');
  }

  read(): Term {
    const stray = /[^\w .+\-*/^%(),<>=!?:]/u.exec(this.text);
    if (stray) this.#fail(`${JSON.stringify(stray[0])} has no meaning in a formula`, stray.index);
    if (this.text === '') throw new LutError('The formula is empty');
    // A space keeps every later character in its column.
    return this.#convert(this.#parse(this.text.toLowerCase().replaceAll('**', '^ ')));
  }

  #parse(text: string): math.MathNode {
    try {
      return parser.parse(text);
    } catch (error) {
      const { message, char = 1 } = error as SyntaxError & { char?: number };
      return this.#fail(message.replace(/ \(char \d+\)/, ''), char - 1);
    }
  }

  #fail(reason: string, index: number): never {
    const column = Math.min(Math.max(index, 0), this.text.length);
    throw new LutError(
      `${reason}, at character ${column + 1}:\n  ${this.text}\n  ${' '.repeat(column)}^`,
    );
  }

  #failAtWord(reason: string, word: string, known: readonly string[] = []): never {
    const index = this.text.toLowerCase().search(new RegExp(`(?<![a-z_])${word}\\b`));
    return this.#fail(
      reason + (known.length > 0 ? ` (${didYouMean(word, known).trim()})` : ''),
      index,
    );
  }

  #convert(node: math.MathNode): Term {
    if (math.isParenthesisNode(node)) return this.#convert(node.content);
    if (math.isConstantNode(node) && math.isBigNumber(node.value))
      return number(node.value.toString());
    if (math.isSymbolNode(node)) {
      return (
        constants.get(node.name) ??
        this.#failAtWord(`"${node.name}" is not x, pi, tau or e`, node.name)
      );
    }
    if (math.isConditionalNode(node)) {
      const { condition, trueExpr, falseExpr } = node;
      return {
        kind: 'if',
        args: [this.#convert(condition), this.#convert(trueExpr), this.#convert(falseExpr)],
      };
    }
    if (math.isFunctionNode(node) && math.isSymbolNode(node.fn)) {
      return this.#call(
        node.fn.name,
        node.args.map((arg) => this.#convert(arg)),
      );
    }
    const operate = math.isOperatorNode(node) ? operators.get(node.fn) : undefined;
    if (operate)
      return operate(...(node as math.OperatorNode).args.map((arg) => this.#convert(arg)));
    const symbol = math.isOperatorNode(node)
      ? this.text.indexOf(node.op)
      : this.text.search(/[=:<>.]/);
    return this.#fail(`"${node.toString()}" is not part of a real-valued formula`, symbol);
  }

  #call(name: string, args: Term[]): Term {
    const [factor, first] = [constants.get(name), args[0]];
    // x(1 - x) is a product.
    if (factor && first && args.length === 1) return call('multiply', factor, first);
    if ((name === 'min' || name === 'max') && args.length > 2)
      return args.reduce((a, b) => call(name, a, b));
    const build = functions.get(`${name}/${args.length}`);
    if (build) return build(...args);
    const names = [...functions.keys()].map((key) => key.replace(/\/\d+$/, ''));
    if (names.includes(name))
      this.#failAtWord(`${name} does not take ${args.length} arguments`, name);
    return this.#failAtWord(`There is no function "${name}"`, name, names);
  }
}

function requireSmall(term: Term): void {
  const pending = [term];
  for (let count = 0, next = pending.pop(); next; next = pending.pop()) {
    if (++count > maxOperations)
      throw new LutError(`The formula comes to over ${maxOperations} operations`);
    if ('args' in next) pending.push(...next.args);
  }
}

export function parseFormula(typed: string): Formula {
  const reader = new Reader(typed);
  const term = reader.read();
  requireSmall(term);
  return { term, text: reader.text };
}
