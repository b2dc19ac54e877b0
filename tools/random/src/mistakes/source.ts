// Some mistakes leave no trace when they run: in `x || y`, y is never built, and `flag ? x : y`
// builds nothing that it drops. They show only in the function's text.
import { type AnyNode, type CallExpression, parseExpressionAt, type Pattern } from 'acorn';
import { Expression } from '../expression.js';
import { List } from '../types.js';

/** Surely an expression or a constraint, and so always true to JavaScript. */
const built = Symbol('built');
/** Comes from the variables, but could be anything: an element past the end is undefined. */
const derived = Symbol('derived');

/** What some function of the user's made of a random value: most likely a condition. */
const helped = Symbol('helped');

/** What is known of a value: one of the three above, the very handle, or undefined for nothing. */
type Known = unknown;
type Names = Map<string, Known>;

const builders = new Set('all any not choose sum unique when soft dist solveBefore'.split(' '));
const visitors = new Set('map flatMap forEach filter find some every sum'.split(' '));

function parse(source: string): { tree: AnyNode; text: string } | undefined {
  // A method's text is no expression by itself, and a bound function's is not JavaScript at all.
  for (const text of [source, `({${source}})`]) {
    try {
      const tree = parseExpressionAt(text, 0, {
        ecmaVersion: 'latest',
        sourceType: 'module',
        allowSuperOutsideMethod: true,
        checkPrivateFields: false,
      });
      const [method] = tree.type === 'ObjectExpression' ? tree.properties : [];
      const found = method?.type === 'Property' ? method.value : tree;
      if (found.type.endsWith('FunctionExpression')) return { tree: found, text };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string');
}

/** Bundlers and coverage tools wrap `f` as `(0, f)`. */
function unwrapped(node: AnyNode): AnyNode {
  return node.type === 'SequenceExpression' ? unwrapped(node.expressions.at(-1) ?? node) : node;
}

function nameOf(node: AnyNode): string {
  if (node.type === 'MemberExpression' && !node.computed) return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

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
  readonly #text: string;
  /** For each tested node, where the code that depends on the test ends. */
  readonly #guarded = new Map<AnyNode, number>();

  constructor(text: string) {
    this.#text = text;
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
        for (const { id, init } of node.declarations) {
          const value = init ? this.read(init, names) : derived;
          bind(id, node.kind === 'const' ? value : memberOf(value, ''), names);
        }
        return undefined;
      case 'AssignmentExpression':
        this.read(node.right, names);
        if (node.operator === '||=') this.#test(node.left, this.read(node.left, names), '||=');
        if (node.left.type === 'Identifier') names.set(node.left.name, derived);
        return derived;
      case 'MemberExpression':
        return memberOf(this.read(node.object, names), nameOf(node));
      case 'CallExpression':
        return this.#call(node, names);
      case 'SequenceExpression':
        return node.expressions.map((part) => this.read(part, names)).at(-1);
      case 'LogicalExpression': {
        this.#guard(node.left, node.end);
        const [left, right] = [this.read(node.left, names), this.read(node.right, names)];
        if (node.operator !== '??') this.#test(node.left, left, node.operator);
        if (node.operator === '||' && left === helped && (right === helped || right === built))
          this.misuse ??= `|| on ${this.#quote(node.left)}`;
        // `wanted && x.eq(1)` may well be false, but `wanted || x.eq(1)` never is.
        return node.operator === '||' && right === built ? built : memberOf(left ?? right, '');
      }
      case 'BinaryExpression':
        if (node.operator !== '===' && node.operator !== '!==') break;
        for (const [side, other] of [
          [node.left, node.right],
          [node.right, node.left],
        ] as const) {
          const value = this.read(side, names);
          if (other.type === 'Literal' && other.value !== null && isRandom(value))
            this.misuse ??= `${node.operator} on ${this.#quote(side)}`;
        }
        return undefined;
      default:
    }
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
    return values.some((value) => value !== undefined) ? derived : undefined;
  }

  #call(node: CallExpression, names: Names): Known {
    const callee = unwrapped(node.callee);
    const name = nameOf(callee);
    const owner = this.read(callee.type === 'MemberExpression' ? callee.object : callee, names);
    const element = visitors.has(name) ? elementOf(owner) : derived;
    const args = node.arguments.map((arg) => this.read(arg, names, element));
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
    if (value !== built && guarded.includes(nameOf(unwrapped(node)))) return;
    this.misuse ??= `${operator} on ${this.#quote(node)}`;
  }

  #quote({ start, end }: AnyNode): string {
    // Vitest writes an imported `all` as `(0,__vite_ssr_import_0__.all)`.
    return this.#text.slice(start, end).replaceAll(/\(0, ?__vi\w+\.(\w+)\)/g, '$1');
  }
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
  const parsed = /\|\||&&|===|[?!]|\b(if|switch)\b/.test(source) ? parse(source) : undefined;
  if (!parsed) return undefined;
  const reader = new Reader(parsed.text);
  reader.read(parsed.tree, new Map(), argument);
  return reader.misuse;
}
