// Some mistakes leave no trace when they run: in `x || y`, y is never built, and `flag ? x : y`
// builds nothing that it drops. They show only in the function's text.
import type {
  AnyNode,
  AssignmentExpression,
  BinaryExpression,
  CallExpression,
  Pattern,
  VariableDeclaration,
} from 'acorn';
import { Expression } from '../expression.js';
import { List } from '../types.js';
import { assignmentsTo, childrenOf, isNothing, nameOf, parse, unwrapped } from './syntax.js';

/** Surely an expression or a constraint, and so always true to JavaScript. */
const built = Symbol('built');
/** Comes from the variables, but could be anything: an element past the end is undefined. */
const derived = Symbol('derived');

/** What some function of the user's made of a random value: most likely a condition. */
const helped = Symbol('helped');

/** An element at some index: a variable, or undefined past the end. */
const indexed = Symbol('indexed');
/** A changing variable that began as a random value. */
const started = Symbol('started');
/** A random value on some paths, and false or nothing on the others. */
const optional = Symbol('optional');

/** What is known of a value: one of the above, the very handle, or undefined for nothing. */
type Known = unknown;
type Names = Map<string, Known>;

const builders = new Set('all any not choose sum unique when soft dist solveBefore'.split(' '));
const visitors = new Set('map flatMap forEach filter find some every sum'.split(' '));

function memberOf(owner: Known, name: string): Known {
  if (owner === undefined || name === 'length') return undefined;
  const isNamed = typeof owner === 'object' && !Array.isArray(owner) && name !== '';
  return isNamed ? (owner as Record<string, Known>)[name] : derived;
}

function elementOf(owner: Known): Known {
  if (owner === undefined) return undefined;
  const elements: unknown = owner instanceof List ? owner.elements : owner;
  return Array.isArray(elements) ? elements[0] : derived;
}

function bind(pattern: Pattern, value: Known, names: Names): void {
  if (pattern.type === 'Identifier') names.set(pattern.name, value);
  else if (pattern.type === 'AssignmentPattern') bind(pattern.left, value, names);
  else if (pattern.type === 'RestElement') bind(pattern.argument, memberOf(value, ''), names);
  else if (pattern.type === 'ArrayPattern')
    for (const element of pattern.elements) {
      if (element) bind(element, memberOf(value, ''), names);
    }
  else if (pattern.type === 'ObjectPattern')
    for (const property of pattern.properties) {
      if (property.type === 'RestElement') bind(property, value, names);
      else
        bind(property.value, memberOf(value, property.computed ? '' : nameOf(property.key)), names);
    }
}

/** Follows the variables through a function's text, and notes where JavaScript tests one. */
class Reader {
  misuse: string | undefined;
  readonly #tree: AnyNode;
  readonly #text: string;
  /** Handles that stand for any element of their array, so that two may well be the same. */
  readonly #standIns = new Set<Known>();
  #loopDepth = 0;
  /** For each tested node, where the code that depends on the test ends. */
  readonly #guarded = new Map<AnyNode, number>();

  constructor(tree: AnyNode, text: string, argument: unknown) {
    this.#tree = tree;
    this.#text = text;
    // A list's callback gets each of its elements.
    this.#standIn(argument);
  }

  /** `args` are the first arguments, if the node is a function and they are known. */
  read(node: AnyNode, names: Names, ...args: Known[]): Known {
    switch (node.type) {
      case 'Identifier':
        return names.get(node.name);
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration': {
        const inner = new Map(names);
        const given = args.length > 0 ? args : [derived];
        node.params.forEach((param, at) => bind(param, given[at] ?? memberOf(given[0], ''), inner));
        this.read(node.body, inner);
        return undefined;
      }
      case 'VariableDeclaration':
        this.#declare(node, names);
        return undefined;
      case 'AssignmentExpression':
        return this.#assign(node, names);
      case 'ForOfStatement': {
        const [inner, element] = [new Map(names), elementOf(this.read(node.right, names))];
        if (node.left.type === 'VariableDeclaration')
          for (const { id } of node.left.declarations) bind(id, this.#standIn(element), inner);
        return this.#inLoop(() => void this.read(node.body, inner));
      }
      case 'ForStatement':
      case 'WhileStatement':
        return this.#inLoop(() => this.#readParts(node, names));
      case 'MemberExpression': {
        const owner = this.read(node.object, names);
        if (!node.computed || !Array.isArray(owner)) return memberOf(owner, nameOf(node));
        if (node.property.type === 'Literal') return owner[Number(node.property.value)] ?? derived;
        return owner[0] instanceof Expression ? indexed : derived;
      }
      case 'CallExpression':
        return this.#call(node, names);
      case 'SequenceExpression':
        return node.expressions.map((part) => this.read(part, names)).at(-1);
      case 'LogicalExpression': {
        this.#guard(node.left, node.end);
        const [left, right] = [this.read(node.left, names), this.read(node.right, names)];
        if (node.operator !== '??') this.#test(node.left, left, node.operator);
        const isLeftLikely =
          left === helped || (left === optional && node.left.type !== 'Identifier');
        if (node.operator === '||' && isLeftLikely && (right === helped || right === built))
          this.misuse ??= `|| on ${this.#quote(node.left)}`;
        if (node.operator === '&&' && right === built) return optional;
        // `wanted && x.eq(1)` may well be false, but `wanted || x.eq(1)` never is.
        return node.operator === '||' && right === built ? built : memberOf(left ?? right, '');
      }
      case 'BinaryExpression':
        if (!/^[=!]==?$/.test(node.operator)) return this.#readParts(node, names);
        this.#compare(node, names);
        return undefined;
      default:
        return this.#readParts(node, names);
    }
  }

  #readParts(node: AnyNode, names: Names): Known {
    const inner = node.type.endsWith('Statement') ? new Map(names) : names;
    const [tested, operator] = testIn(node);
    if (node.type === 'ConditionalExpression') this.#guard(node.test, node.end);
    if (node.type === 'IfStatement') {
      // `if (!parity) return [];` guards all that follows.
      this.#guard(node.test, node.test.type === 'UnaryExpression' ? Infinity : node.end);
    }
    const values = childrenOf(node).map((child) => {
      const value = this.read(child, inner);
      if (child === tested) this.#test(child, value, operator);
      return value;
    });
    if (node.type === 'ConditionalExpression' && values.slice(1).every((one) => one === built))
      return built;
    return values.some((value) => value !== undefined) ? derived : undefined;
  }

  #inLoop(read: () => Known): Known {
    this.#loopDepth++;
    const value = read();
    this.#loopDepth--;
    return value;
  }

  #standIn(element: Known): Known {
    for (const handle of [element].flat(Infinity)) this.#standIns.add(handle);
    return element;
  }

  #declare({ kind, declarations }: VariableDeclaration, names: Names): void {
    for (const { id, init } of declarations) {
      const value = init ? this.read(init, names) : derived;
      const isKept =
        kind === 'const' ||
        (id.type === 'Identifier' && assignmentsTo(id.name, this.#tree).length === 0);
      const changing = value === built && id.type === 'Identifier' ? started : derived;
      bind(id, isKept ? value : changing, names);
    }
  }

  /** `found = found || x.eq(1)` in a loop keeps the first condition, and builds no other. */
  #assign({ left, operator, right }: AssignmentExpression, names: Names): Known {
    const isLonghand =
      right.type === 'LogicalExpression' &&
      right.operator === '||' &&
      this.#quote(right.left) === this.#quote(left);
    const [before, value] = [this.read(left, names), this.read(right, names)];
    if (operator === '||=') this.#test(left, before, '||=');
    const gathers = (isLonghand || operator === '||=') && value === built;
    if (gathers && (this.#loopDepth > 0 || before === started))
      this.misuse ??= `|| on ${this.#quote(left)}`;
    if (left.type === 'Identifier') names.set(left.name, derived);
    return derived;
  }

  /** Equality of objects is sound only to ask whether one is there, or which element it is. */
  #compare({ left, operator, right }: BinaryExpression, names: Names): void {
    const sides = [left, right].map((node) => ({ node, value: this.read(node, names) }));
    for (const [at, { node, value }] of sides.entries()) {
      const other = sides[1 - at];
      if (!other || isNothing(other.node) || !(isRandom(value) || value === indexed)) continue;
      const isFixed = (known: Known): boolean => isRandom(known) && !this.#standIns.has(known);
      const isLiteral = other.node.type === 'Literal' || other.node.type === 'UnaryExpression';
      const isMisused =
        isLiteral || (isFixed(value) && (other.value === undefined || isFixed(other.value)));
      if (isMisused) this.misuse ??= `${operator} on ${this.#quote(node)}`;
    }
  }

  #call(node: CallExpression, names: Names): Known {
    const callee = unwrapped(node.callee);
    const name = nameOf(callee);
    const owner = this.read(callee.type === 'MemberExpression' ? callee.object : callee, names);
    const element = visitors.has(name) ? this.#standIn(elementOf(owner)) : derived;
    // What `reduce` has gathered so far is most likely a condition.
    const given = name === 'reduce' ? [helped, this.#standIn(elementOf(owner))] : [element];
    const args = node.arguments.map((arg) => this.read(arg, names, ...given));
    if (owner === undefined) {
      if (args.every((arg) => arg === undefined)) return undefined;
      if (builders.has(name)) return built;
      return node.callee.type !== 'MemberExpression' && args.some(isRandom) ? helped : derived;
    }
    const isMethod = Object.hasOwn(
      owner instanceof List ? List.prototype : Expression.prototype,
      name,
    );
    return isMethod && callee.type === 'MemberExpression' ? built : derived;
  }

  #guard(test: AnyNode, end: number): void {
    if (!this.#guarded.has(test)) this.#guarded.set(test, end);
    if (test.type === 'UnaryExpression' || test.type === 'LogicalExpression')
      for (const part of childrenOf(test)) this.#guard(part, end);
  }

  #test(node: AnyNode, value: Known, operator: string): void {
    if (!isRandom(value)) return;
    // `parity ? parity.eq(1) : []` asks whether an optional variable was declared.
    const guarded = this.#text.slice(node.end, this.#guarded.get(node) ?? 0).split(/[^\w$]+/);
    if (value !== built && guarded.includes(rootNameOf(node))) return;
    this.misuse ??= `${operator} on ${this.#quote(node)}`;
  }

  #quote({ start, end }: AnyNode): string {
    // Vitest writes an imported `all` as `(0,__vite_ssr_import_0__.all)`.
    return this.#text.slice(start, end).replaceAll(/\(0, ?__vi\w+\.(\w+)\)/g, '$1');
  }
}

/** The name by which a variable, or the array that holds it, would come up again. */
function rootNameOf(node: AnyNode): string {
  const inner = unwrapped(node);
  return inner.type === 'MemberExpression' && inner.computed
    ? rootNameOf(inner.object)
    : nameOf(inner);
}

function isRandom(value: Known): boolean {
  return value === built || value instanceof Expression;
}

/** The part of a node whose truth JavaScript asks for, and the word that does so. */
function testIn(node: AnyNode): [AnyNode | undefined, string] {
  if (node.type === 'ConditionalExpression') return [node.test, '?:'];
  if (node.type === 'IfStatement') return [node.test, 'if'];
  if (node.type === 'SwitchStatement') return [node.discriminant, 'switch'];
  if (node.type === 'UnaryExpression' && node.operator === '!') return [node.argument, '!'];
  return [undefined, ''];
}

/** Describes the first place where a function, given this argument, surely tests a random value. */
export function misusedOperatorIn(source: string, argument: unknown): string | undefined {
  const parsed = /\|\||&&|==|[?!]|\b(if|switch)\b/.test(source) ? parse(source) : undefined;
  if (!parsed) return undefined;
  const reader = new Reader(parsed.tree, parsed.text, argument);
  reader.read(parsed.tree, new Map(), argument);
  return reader.misuse;
}
