// slang's elaborated, typed tree, as `--dump-ast` writes it. Only the parts that are read are here.
// A node of any other kind is refused by the name of its kind.
import type { ClassExpression, ClassMember, ConstraintNode } from './class-nodes.js';

/** `"<address> <name>"`, which names a symbol or a type that is written elsewhere in the tree. */
export type Link = string;

/** Symbols have the first three, and everything else the others. */
export interface Located {
  readonly source_file?: string;
  readonly source_line?: number;
  readonly source_column?: number;
  readonly source_file_start?: string;
  readonly source_line_start?: number;
  readonly source_column_start?: number;
  readonly source_file_end?: string;
  readonly source_line_end?: number;
  readonly source_column_end?: number;
}

export interface Attribute {
  readonly name: string;
  readonly value: string;
}

export interface Node<Kind extends string> extends Located {
  readonly kind: Kind;
  readonly attributes?: readonly Attribute[];
}

export interface TypeObject extends Node<string> {
  readonly name: string;
  readonly addr: number;
  readonly isSigned?: boolean;
  readonly isTagged?: boolean;
  readonly elementType?: TypeNode;
  readonly range?: string;
  readonly indexType?: TypeNode;
  /** A queue's highest index, or 0 if it has none. */
  readonly maxBound?: number;
  readonly baseType?: TypeNode;
  readonly target?: TypeNode;
  readonly members?: readonly SymbolNode[];
}

export type TypeNode = TypeObject | Link;

export interface Typed<Kind extends string> extends Node<Kind> {
  readonly type: TypeNode;
  /** Its value, where slang could work that out. */
  readonly constant?: string;
}

export interface Assignment extends Typed<'Assignment'> {
  readonly left: Expression;
  readonly right: Expression;
  readonly isNonBlocking: boolean;
  /** For `+=` and its kin, whose `right` then holds the whole operation. */
  readonly op?: string;
  readonly timingControl?: Timing;
}

/** The name of the operand tells the kind of conversion; see tools/yosys/src/wasm/patches.ts. */
export interface Conversion extends Typed<'Conversion'> {
  /** Implicit, as in an assignment. */
  readonly operand?: Expression;
  /** To the type that the surrounding expression gives an operand. */
  readonly operan?: Expression;
  /** Of a streaming concatenation. */
  readonly opera?: Expression;
  /** A cast. */
  readonly oper?: Expression;
  /** A bit-stream cast. */
  readonly ope?: Expression;
}

export interface Call extends Typed<'Call'> {
  /** A link, or the name of a system task or built-in method. */
  readonly subroutine: string;
  readonly arguments?: readonly Expression[];
  readonly iterVar?: ValueSymbol;
  readonly iterExpr?: Expression;
  /** The object of a method, unless that is `this`. */
  readonly thisClass?: Expression;
  readonly inlineConstraints?: ConstraintNode;
  /** The names in `with (…)`, which alone are looked for in the object. */
  readonly constraintRestrictions?: readonly string[];
}

export interface Unary extends Typed<'UnaryOp'> {
  readonly op: string;
  readonly operand: Expression;
}

export interface Binary extends Typed<'BinaryOp'> {
  readonly op: string;
  readonly left: Expression;
  readonly right: Expression;
}

export type Conditions = readonly { readonly expr: Expression; readonly pattern?: unknown }[];

export interface Conditional extends Typed<'ConditionalOp'> {
  readonly conditions: Conditions;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Inside extends Typed<'Inside'> {
  readonly left: Expression;
  readonly rangeList: readonly Expression[];
}

export interface ElementSelect extends Typed<'ElementSelect'> {
  readonly value: Expression;
  readonly selector: Expression;
}

export interface RangeSelect extends Typed<'RangeSelect'> {
  readonly selectionKind: 'Simple' | 'IndexedUp' | 'IndexedDown';
  readonly value: Expression;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Streaming extends Typed<'Streaming'> {
  /** 0 for `>>`. */
  readonly sliceSize: number;
  readonly streams?: readonly { readonly operand: Expression; readonly withExpr?: Expression }[];
}

export interface StructuredPattern extends Typed<'StructuredAssignmentPattern'> {
  readonly defaultSetter?: Expression;
  readonly memberSetters?: readonly { readonly member: Link; readonly expr: Expression }[];
  readonly indexSetters?: readonly { readonly index: Expression; readonly expr: Expression }[];
  readonly typeSetters?: readonly unknown[];
}

export interface Reference extends Typed<'NamedValue' | 'HierarchicalValue'> {
  readonly symbol: Link;
}

export type Expression =
  | Assignment
  | Binary
  | Call
  | ClassExpression
  | Conditional
  | Conversion
  | ElementSelect
  | Inside
  | RangeSelect
  | Reference
  | Streaming
  | StructuredPattern
  | Unary
  | Typed<'EmptyArgument' | 'LValueReference' | 'UnboundedLiteral' | 'Invalid'>
  | (Typed<'IntegerLiteral' | 'UnbasedUnsizedIntegerLiteral'> & { readonly value: string })
  // Our own: the bit that turns a planted fault on.
  | (Typed<'FaultSwitch'> & { readonly fault: number })
  | (Typed<'RealLiteral' | 'TimeLiteral'> & { readonly value: number })
  | (Typed<'StringLiteral'> & { readonly literal: string })
  | (Typed<'ArbitrarySymbol'> & { readonly symbol: Link })
  | (Typed<'MemberAccess'> & { readonly member: Link; readonly value: Expression })
  | (Typed<'Concatenation'> & { readonly operands?: readonly Expression[] })
  | (Typed<'Replication'> & { readonly count: Expression; readonly concat: Expression })
  | (Typed<'ValueRange'> & {
      readonly left: Expression;
      readonly right: Expression;
      readonly rangeKind: string;
    })
  | (Typed<'MinTypMax'> & { readonly selected: Expression })
  | (Typed<'AssertionInstance'> & {
      readonly symbol: Link;
      readonly body: PropertyNode;
      readonly isRecursiveProperty?: boolean;
      readonly localVars?: readonly unknown[];
    })
  | (Typed<'SimpleAssignmentPattern' | 'ReplicatedAssignmentPattern'> & {
      readonly elements: readonly Expression[];
    });

export interface SignalEvent extends Node<'SignalEvent'> {
  readonly expr: Expression;
  readonly edge: 'None' | 'PosEdge' | 'NegEdge' | 'BothEdges';
  readonly iff?: Expression;
}

export type Timing =
  | SignalEvent
  | Node<'ImplicitEvent'>
  | (Node<'EventList'> & { readonly events: readonly Timing[] })
  | (Node<'Delay'> & { readonly expr: Expression })
  | (Node<'Delay3'> & {
      readonly expr1: Expression;
      readonly expr2?: Expression;
      readonly expr3?: Expression;
    });

/** The bounds of a delay or of a repetition. */
export interface Span {
  readonly min: number;
  readonly max: number | '$';
}

export interface Repetition extends Span {
  readonly kind: 'Consecutive' | 'Nonconsecutive' | 'GoTo';
}

/** A property or a sequence. */
export type PropertyNode =
  | (Node<'Simple'> & { readonly expr: Expression; readonly repetition?: Repetition })
  | (Node<'Clocking'> & { readonly clocking: Timing; readonly expr: PropertyNode })
  | (Node<'DisableIff'> & { readonly condition: Expression; readonly expr: PropertyNode })
  | (Node<'Unary'> & { readonly op: string; readonly expr: PropertyNode })
  | (Node<'Binary'> & {
      readonly op: string;
      readonly left: PropertyNode;
      readonly right: PropertyNode;
    })
  | (Node<'SequenceConcat'> & {
      readonly elements: readonly (Span & { readonly sequence: PropertyNode })[];
    })
  | (Node<'SequenceWithMatch'> & {
      readonly expr: PropertyNode;
      readonly repetition?: Repetition;
      readonly matchItems?: readonly Expression[];
    });

export interface Block extends Node<'Block'> {
  readonly blockKind: string;
  readonly block?: Link;
  readonly body: Statement;
}

export interface If extends Node<'Conditional'> {
  readonly conditions: Conditions;
  readonly check: 'None' | 'Unique' | 'Unique0' | 'Priority';
  readonly ifTrue: Statement;
  readonly ifFalse?: Statement;
}

export interface Case extends Node<'Case'> {
  readonly condition: 'Normal' | 'WildcardXOrZ' | 'WildcardJustZ' | 'Inside';
  readonly check: If['check'];
  readonly expr: Expression;
  readonly items: readonly {
    readonly expressions: readonly Expression[];
    readonly stmt: Statement;
  }[];
  readonly defaultCase?: Statement;
}

interface WithActions<Kind extends string> extends Node<Kind> {
  readonly assertionKind: string;
  readonly ifTrue?: Statement;
  readonly ifFalse?: Statement;
}

export interface ImmediateAssertion extends WithActions<'ImmediateAssertion'> {
  readonly cond: Expression;
}

export interface ConcurrentAssertion extends WithActions<'ConcurrentAssertion'> {
  readonly propertySpec: PropertyNode;
}

export type Assertion = ImmediateAssertion | ConcurrentAssertion;

export interface Foreach extends Node<'ForeachLoop'> {
  readonly arrayRef: Expression;
  readonly loopDims: readonly { readonly range: string; readonly var?: ValueSymbol }[];
  readonly body: Statement;
}

export type Loop =
  | Foreach
  | (Node<'ForLoop'> & {
      readonly initializers: readonly Expression[];
      readonly stopExpr?: Expression;
      readonly steps: readonly Expression[];
      readonly body: Statement;
    })
  | (Node<'RepeatLoop'> & { readonly count: Expression; readonly body: Statement })
  | (Node<'WhileLoop' | 'DoWhileLoop'> & { readonly cond: Expression; readonly body: Statement })
  | (Node<'ForeverLoop'> & { readonly body: Statement });

export type Statement =
  | Block
  | Case
  | ConcurrentAssertion
  | If
  | ImmediateAssertion
  | Loop
  | Node<'Empty' | 'Break' | 'Continue'>
  | (Node<'List'> & { readonly list: readonly Statement[] })
  | (Node<'ExpressionStatement'> & { readonly expr: Expression })
  | (Node<'VariableDeclaration'> & { readonly symbol: Link })
  | (Node<'RandCase'> & {
      readonly items: readonly { readonly expr: Expression; readonly stmt: Statement }[];
    })
  | (Node<'Return'> & { readonly expr?: Expression })
  | (Node<'Disable'> & { readonly target: Expression })
  | (Node<'ProceduralAssign'> & { readonly isForce: boolean })
  | (Node<'Timed'> & { readonly timing: Timing; readonly stmt: Statement });

export interface Named<Kind extends string> extends Node<Kind> {
  readonly name: string;
  readonly addr: number;
  readonly members?: readonly SymbolNode[];
}

export type Direction = 'In' | 'Out' | 'InOut' | 'Ref';

export interface ValueSymbol extends Named<
  'Variable' | 'Net' | 'FormalArgument' | 'Iterator' | 'Field' | 'ClassProperty'
> {
  readonly type: TypeNode;
  readonly initializer?: Expression;
  readonly lifetime?: 'Static' | 'Automatic';
  readonly flags?: string;
  readonly direction?: Direction;
  readonly defaultValue?: Expression;
  readonly randMode?: 'Rand' | 'RandC';
  readonly netType?: { readonly name: string };
  readonly isImplicit?: boolean;
  readonly delay?: Timing;
  readonly driveStrength0?: string;
}

export interface ParameterSymbol extends Named<'Parameter' | 'Specparam' | 'EnumValue'> {
  readonly type: TypeNode;
  readonly value: string;
  readonly initializer?: Expression;
  readonly isLocal?: boolean;
}

export interface Port extends Named<'Port'> {
  readonly type: TypeNode;
  readonly direction: Direction;
  readonly internalSymbol?: Link;
  readonly initializer?: Expression;
  readonly isNullPort?: boolean;
}

export interface InterfacePort extends Named<'InterfacePort'> {
  readonly interfaceDef?: string;
  readonly modport?: string;
}

export interface ModportPort extends Named<'ModportPort'> {
  readonly direction: Direction;
  readonly internalSymbol?: Link;
  readonly explicitConnection?: Expression;
}

export interface Instance extends Named<'Instance'> {
  readonly body: Named<'InstanceBody'> & {
    readonly definition: Named<'Definition'> & {
      readonly definitionKind: string;
      readonly timeScale?: string;
      readonly unconnectedDrive: 'None' | 'Pull0' | 'Pull1';
    };
  };
  readonly connections: readonly {
    readonly port: Port | InterfacePort;
    readonly expr?: Expression;
    readonly ifaceInstance?: Link;
  }[];
}

export interface Subroutine extends Named<'Subroutine'> {
  readonly returnType: TypeNode;
  readonly defaultLifetime: 'Static' | 'Automatic';
  readonly arguments: readonly ValueSymbol[];
  readonly body: Statement;
  readonly flags?: string;
}

export interface ProceduralBlock extends Named<'ProceduralBlock'> {
  readonly procedureKind:
    'Initial' | 'Final' | 'Always' | 'AlwaysComb' | 'AlwaysLatch' | 'AlwaysFF';
  readonly body: Statement;
}

export interface ContinuousAssign extends Named<'ContinuousAssign'> {
  readonly assignment: Assignment;
  readonly delay?: Timing;
  readonly driveStrength0?: string;
}

export interface Gate extends Named<'PrimitiveInstance'> {
  readonly primitiveType: Link;
  readonly ports: readonly Expression[];
  readonly delay?: Timing;
  readonly driveStrength0?: string;
}

export type SymbolNode =
  | ClassMember
  | ContinuousAssign
  | Gate
  | Instance
  | InterfacePort
  | ModportPort
  | ParameterSymbol
  | Port
  | ProceduralBlock
  | Subroutine
  | ValueSymbol
  | Named<'Root' | 'CompilationUnit' | 'Package' | 'StatementBlock' | 'Modport' | 'MultiPort'>
  | Named<'GenerateBlock' | 'GenerateBlockArray' | 'EnumType' | 'TypeParameter'>
  | (Named<'defaultDisable'> & { readonly expr: Expression })
  | (Named<'ClockingBlock'> & { readonly event: Timing; readonly isDefault?: boolean })
  | (Named<'WildcardImport'> & { readonly package: Link })
  | (Named<'InstanceArray'> & { readonly range: string })
  | (Named<'NetAlias'> & { readonly netReferences: readonly Expression[] });
