// The walk over the places where a fault can be planted. Listing and planting both go by it.
import { shapeOf } from '../lower/blocks.js';
import { mixesSigns } from '../quirks/mixed-sign-sets.js';
import { parseConstant } from '../tree/constants.js';
import type { Assignment, Conditions, Expression, Statement, SymbolNode } from '../tree/nodes.js';
import type { Tree } from '../tree/tree.js';
import {
  addressOf,
  forEachChild,
  isLink,
  nameOf,
  operandKeyOf,
  withoutConversions,
} from '../tree/walk.js';
import { isVector } from '../values/value.js';
import { clocksOf, signalOf } from './clocks.js';
import { Dependences } from './dependence.js';
import type { SourceFiles, Span } from './spans.js';

export interface Site<Node> {
  readonly id: string;
  /** A `value` is all that is assigned, returned or connected. */
  readonly role: 'operator' | 'constant' | 'condition' | 'value' | 'assignment';
  /** As slang made it, with no fault inside. */
  readonly node: Node;
  readonly span: Span;
  /** The expression that it is an operand of. */
  readonly parent: Expression | undefined;
  /** Parameters have not switched it off. */
  readonly isBuilt: boolean;
  /** It tests a reset, or runs under one. */
  readonly isReset: boolean;
}

/** Gets a site and its code with the inner sites done, and returns the code to put there. */
export interface Visitor {
  expression(site: Site<Expression>, code: Expression): Expression;
  statement(site: Site<Statement>, code: Statement): Statement;
}

interface Context {
  readonly isBuilt: boolean;
  readonly isReset: boolean;
  /** Without a clock: the variables that have a value already, so that losing another makes no latch. */
  readonly assigned: Set<string> | undefined;
}

/** What a branch assigns is not assigned after it. */
const branchOf = (context: Context): Context => ({
  ...context,
  assigned: context.assigned && new Set(context.assigned),
});

const resetName = /(?:^|_)[anhs]?(?:rst|reset)(?:_?[nbl])?(?:_?i)?$/i;

function testsReset(node: Expression): boolean {
  const bare = withoutConversions(node);
  if (bare.kind === 'UnaryOp') return testsReset(bare.operand);
  return bare.kind === 'NamedValue' && resetName.test(nameOf(bare.symbol));
}

/** The node itself if nothing differs. A copy has lost its known value, as a fault may change that. */
function changed<Node extends object>(node: Node, parts: Record<string, unknown>): Node {
  const isSame = ([key, part]: [string, unknown]): boolean => {
    const own: unknown = Reflect.get(node, key);
    return Array.isArray(part)
      ? part.every((item, at) => item === (own as unknown[])[at])
      : part === own;
  };
  return Object.entries(parts).every(isSame) ? node : { ...node, ...parts, constant: undefined };
}

class Walk {
  readonly #tree: Tree;
  readonly #files: SourceFiles;
  readonly #visitor: Visitor;
  readonly #dependences: Dependences;
  readonly #clocks: ReadonlySet<number | undefined>;
  /** The subroutines that the circuit calls, each with whether any call is built. */
  readonly #called = new Map<number, boolean>();
  /** Those that also work out parameters or initial values, where no switch can reach. */
  readonly #fixed = new Set<number>();

  constructor(tree: Tree, files: SourceFiles, visitor: Visitor) {
    this.#tree = tree;
    this.#files = files;
    this.#visitor = visitor;
    this.#dependences = new Dependences(tree);
    this.#clocks = clocksOf(tree);
  }

  run(): void {
    for (const { symbol } of this.#tree.entries) this.#symbol(symbol);
    for (const [address, isBuilt] of this.#called) {
      const symbol = this.#tree.find(address)?.symbol;
      if (symbol?.kind !== 'Subroutine' || this.#fixed.has(address)) continue;
      const context = { isBuilt, isReset: false, assigned: new Set<string>() };
      Object.assign(symbol, { body: this.#statement(symbol.body, context) });
    }
  }

  #symbol(symbol: SymbolNode): void {
    const context = { isBuilt: true, isReset: false, assigned: new Set<string>() };
    if (symbol.kind === 'ContinuousAssign')
      Object.assign(symbol, { assignment: this.#assignment(symbol.assignment, context) });
    if (
      symbol.kind === 'Net' &&
      symbol.initializer &&
      !this.#passesClock(symbol.addr, symbol.initializer)
    )
      Object.assign(symbol, { initializer: this.#value(symbol.initializer, context) });
    const isStatic = symbol.kind === 'Variable' && symbol.lifetime !== 'Automatic';
    if ((symbol.kind === 'Parameter' || isStatic) && symbol.initializer)
      this.#fixCalls(symbol.initializer);
    if (symbol.kind === 'ProceduralBlock') {
      const { activation } = shapeOf(symbol);
      if (activation === 'once') return this.#fixCalls(symbol.body);
      const assigned = activation === 'continuous' ? context.assigned : undefined;
      Object.assign(symbol, { body: this.#statement(symbol.body, { ...context, assigned }) });
    }
    if (symbol.kind === 'PrimitiveInstance') {
      const input = (port: Expression): Expression =>
        port.kind === 'Assignment' ? port : this.#value(port, context);
      Object.assign(symbol, { ports: symbol.ports.map(input) });
    }
    if (symbol.kind !== 'Instance') return;
    for (const connection of symbol.connections) {
      const { port, expr } = connection;
      if (!expr || port.kind !== 'Port' || port.direction !== 'In') continue;
      if (!this.#passesClock(addressOf(port.internalSymbol ?? ''), expr))
        Object.assign(connection, { expr: this.#value(expr, context) });
    }
  }

  /** A switch in its way would hide from the simulator which input the clock is. */
  #passesClock(target: number | undefined, value: Expression): boolean {
    return this.#clocks.has(target) && signalOf(this.#tree, value) !== undefined;
  }

  #fixCalls(node: Expression | Statement): void {
    forEachChild(node, (child) => this.#fixCalls(child));
    if (node.kind !== 'Call' || !isLink(node.subroutine)) return;
    const callee = this.#tree.find(node.subroutine)?.symbol;
    if (callee?.kind !== 'Subroutine' || this.#fixed.has(callee.addr)) return;
    this.#fixed.add(callee.addr);
    this.#fixCalls(callee.body);
  }

  #site<Node extends Expression | Statement>(
    role: Site<Node>['role'],
    node: Node,
    { isBuilt, isReset }: Context,
    parent?: Expression,
  ): Site<Node> | undefined {
    const span = this.#files.spanOf(node);
    if (!span) return undefined;
    // The parts of a macro all have its place, so only the whole of it can be told apart.
    const outer = parent && this.#files.spanOf(parent);
    if (outer?.first === span.first && outer.last === span.last) return undefined;
    const id = `${role} ${span.first}-${span.last} ${span.file.path}`;
    return { id, role, node, span, parent, isBuilt, isReset };
  }

  #visit(site: Site<Expression> | undefined, code: Expression): Expression {
    return site ? this.#visitor.expression(site, code) : code;
  }

  #isVector(node: Expression): boolean {
    const { kind, unpacked } = this.#tree.typeOf(node);
    return kind === 'bits' && !unpacked;
  }

  /** Undefined for one that has an X or a Z, and for what is no constant. */
  #knownValue(node: Expression): bigint | undefined {
    const value =
      node.constant === undefined
        ? undefined
        : parseConstant(node.constant, this.#tree.typeOf(node));
    return value !== undefined && isVector(value) && value.unknown === 0n ? value.value : undefined;
  }

  /** The context of code that runs only if `test` has this truth. */
  #given(test: Expression, truth: boolean, context: Context): Context {
    const value = this.#knownValue(test);
    return {
      ...branchOf(context),
      isBuilt: context.isBuilt && (value === undefined || (value !== 0n) === truth),
      isReset: context.isReset || (truth && testsReset(test)),
    };
  }

  #statement(node: Statement, context: Context): Statement {
    const inner = (child: Statement | undefined, given = context): Statement | undefined =>
      child && this.#statement(child, given);
    switch (node.kind) {
      case 'Block':
        return changed(node, { body: inner(node.body) });
      case 'Timed':
        return changed(node, { stmt: inner(node.stmt) });
      case 'List':
        return changed(node, { list: node.list.map((each) => inner(each)) });
      case 'Conditional': {
        const test = node.conditions[0]?.expr as Expression;
        return changed(node, {
          conditions: this.#conditions(node.conditions, context),
          ifTrue: inner(node.ifTrue, this.#given(test, true, context)),
          ifFalse: inner(node.ifFalse, this.#given(test, false, context)),
        });
      }
      case 'Case':
        return changed(node, {
          expr: this.#varying(node.expr, context),
          items: node.items.map((item) =>
            changed(item, { stmt: inner(item.stmt, branchOf(context)) }),
          ),
          defaultCase: inner(node.defaultCase, branchOf(context)),
        });
      case 'ForLoop':
      case 'ForeachLoop':
      case 'RepeatLoop':
      case 'WhileLoop':
      case 'DoWhileLoop':
      case 'ForeverLoop':
        this.#dependences.enter(node);
        return changed(node, { body: inner(node.body, branchOf(context)) });
      case 'VariableDeclaration': {
        const symbol = this.#tree.find(node.symbol)?.symbol;
        if (symbol?.kind !== 'Variable' || symbol.lifetime !== 'Automatic' || !symbol.initializer)
          return node;
        context.assigned?.add(node.symbol);
        if (this.#dependences.of(symbol.initializer) === 'signal')
          Object.assign(symbol, { initializer: this.#value(symbol.initializer, context) });
        return node;
      }
      case 'Return':
        return changed(node, { expr: node.expr && this.#value(node.expr, context) });
      case 'ExpressionStatement':
        return this.#expressionStatement(node, context);
      default:
        return node;
    }
  }

  #expressionStatement(
    node: Statement & { kind: 'ExpressionStatement' },
    context: Context,
  ): Statement {
    const { expr } = node;
    const isAssignment = expr.kind === 'Assignment';
    const target = isAssignment ? expr.left : expr.kind === 'UnaryOp' ? expr.operand : undefined;
    if (target && this.#dependences.of(target) !== 'signal') return node;
    // An `integer` that is worked out from a loop's counter is mostly an index.
    if (isAssignment && this.#dependences.of(expr.right) === 'counter' && this.#isInteger(expr))
      return node;
    const code = changed(node, {
      expr: isAssignment ? this.#assignment(expr, context) : this.#expression(expr, context),
    });
    if (!target || !this.#isVector(target)) return code;

    let root = target;
    while ('value' in root && typeof root.value === 'object') root = root.value;
    const name = root.kind === 'NamedValue' ? root.symbol : '';
    const mayBeLost = context.assigned?.has(name) ?? true;
    if (name && root === target) context.assigned?.add(name);
    const site = mayBeLost && this.#site<Statement>('assignment', node, context);
    return site ? this.#visitor.statement(site, code) : code;
  }

  #isInteger(node: Expression): boolean {
    return ['int', 'integer'].includes(this.#tree.typeOf(node).name);
  }

  #assignment(node: Assignment, context: Context): Expression {
    if (this.#passesClock(signalOf(this.#tree, node.left), node.right)) return node;
    const right =
      node.op === undefined
        ? this.#value(node.right, context)
        : this.#expression(node.right, context);
    return changed(node, { right });
  }

  #value(node: Expression, context: Context): Expression {
    const code = this.#expression(node, context);
    const isPlain = !/Pattern|Streaming/.test(withoutConversions(node).kind);
    const mayStick =
      isPlain &&
      this.#isVector(node) &&
      this.#dependences.of(node) === 'signal' &&
      // No operator gives a value of an enum's type.
      !this.#tree.typeOf(node).enumValues &&
      !hasUnknown(node);
    return mayStick ? this.#visit(this.#site('value', node, context), code) : code;
  }

  #conditions(conditions: Conditions, context: Context): Conditions {
    return conditions.map((condition) => {
      const { expr } = condition;
      if (this.#dependences.of(expr) !== 'signal' || !this.#isVector(expr)) return condition;
      const isBuilt = context.isBuilt && expr.constant === undefined;
      const site = this.#site('condition', expr, {
        ...context,
        isBuilt,
        isReset: testsReset(expr),
      });
      return changed(condition, { expr: this.#visit(site, this.#expression(expr, context)) });
    });
  }

  /** For an index or an argument, where a constant may have to stay one. */
  #varying(node: Expression, context: Context, parent?: Expression): Expression {
    return this.#dependences.of(node) === 'signal' ? this.#expression(node, context, parent) : node;
  }

  #expression(node: Expression, context: Context, parent?: Expression): Expression {
    const dependence = this.#dependences.of(node);
    if (dependence === 'constant' && this.#isVector(node) && this.#knownValue(node) !== undefined) {
      // Padding has no bits at all for some parameters.
      const isPadding = parent?.kind === 'Concatenation' && node.kind === 'Replication';
      return isPadding ? node : this.#visit(this.#site('constant', node, context, parent), node);
    }
    if (dependence !== 'signal') return node;
    const inner = (child: Expression, given = context): Expression =>
      this.#expression(child, given, node);
    const varying = (child: Expression): Expression => this.#varying(child, context, node);
    const selected = (base: Expression): Expression =>
      /Select|Member/.test(base.kind) ? varying(base) : base;
    const operator = (code: Expression): Expression =>
      this.#isVector(node)
        ? this.#visit(this.#site('operator', node, context, parent), code)
        : code;
    switch (node.kind) {
      case 'Conversion': {
        const key = operandKeyOf(node);
        const operand = this.#expression(node[key] as Expression, context, parent);
        return changed(node, { [key]: operand });
      }
      case 'UnaryOp':
        return operator(
          node.op.endsWith('crement') ? node : changed(node, { operand: inner(node.operand) }),
        );
      case 'BinaryOp': {
        const isShort = node.op === 'LogicalAnd' || node.op === 'LogicalOr';
        const rest = isShort ? this.#given(node.left, node.op === 'LogicalAnd', context) : context;
        const right = node.op === 'Power' ? varying(node.right) : inner(node.right, rest);
        return operator(changed(node, { left: inner(node.left), right }));
      }
      case 'ConditionalOp': {
        const test = node.conditions[0]?.expr as Expression;
        return changed(node, {
          conditions: this.#conditions(node.conditions, context),
          left: inner(node.left, this.#given(test, true, context)),
          right: inner(node.right, this.#given(test, false, context)),
        });
      }
      case 'Concatenation':
        return changed(node, { operands: node.operands?.map((operand) => inner(operand)) });
      case 'Replication':
        return changed(node, { concat: inner(node.concat) });
      case 'Inside':
        // A planted fault would hide that the subject is signed.
        return mixesSigns(this.#tree, node) ? node : changed(node, { left: varying(node.left) });
      case 'ElementSelect':
        return changed(node, { value: selected(node.value), selector: varying(node.selector) });
      case 'RangeSelect':
        return changed(node, { value: selected(node.value), left: varying(node.left) });
      case 'MemberAccess':
        return changed(node, { value: selected(node.value) });
      case 'SimpleAssignmentPattern':
        return changed(node, { elements: node.elements.map((element) => inner(element)) });
      case 'StructuredAssignmentPattern':
        return changed(node, {
          memberSetters: node.memberSetters?.map((setter) =>
            changed(setter, { expr: inner(setter.expr) }),
          ),
          indexSetters: node.indexSetters?.map((setter) =>
            changed(setter, { expr: inner(setter.expr) }),
          ),
        });
      case 'Streaming':
        return changed(node, {
          streams: node.streams?.map((stream) =>
            changed(stream, { operand: varying(stream.operand) }),
          ),
        });
      case 'Call': {
        const address = addressOf(node.subroutine);
        if (isLink(node.subroutine))
          this.#called.set(address, context.isBuilt || (this.#called.get(address) ?? false));
        else if (!['$signed', '$unsigned', '$countones'].includes(node.subroutine)) return node;
        return changed(node, { arguments: node.arguments?.map(varying) });
      }
      default:
        return node;
    }
  }
}

function hasUnknown(node: Expression | Statement): boolean {
  if ('value' in node && typeof node.value === 'string') return /'.*[xz]/i.test(node.value);
  let found = false;
  forEachChild(node, (child) => (found ||= hasUnknown(child)));
  return found;
}

/** Puts what the visitor returns into the tree. */
export function visitSites(tree: Tree, files: SourceFiles, visitor: Visitor): void {
  new Walk(tree, files, visitor).run();
}
