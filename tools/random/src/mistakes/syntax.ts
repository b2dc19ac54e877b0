import { type AnyNode, type AssignmentExpression, parseExpressionAt } from 'acorn';

export function parse(source: string): { tree: AnyNode; text: string } | undefined {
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

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string');
}

/** Bundlers and coverage tools wrap `f` as `(0, f)`. */
export function unwrapped(node: AnyNode): AnyNode {
  return node.type === 'SequenceExpression' ? unwrapped(node.expressions.at(-1) ?? node) : node;
}

export function nameOf(node: AnyNode): string {
  if (node.type === 'MemberExpression' && !node.computed) return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

export function isNothing(node: AnyNode): boolean {
  if (node.type === 'Literal') return node.value === null;
  if (node.type === 'UnaryExpression') return node.operator === 'void';
  return node.type === 'Identifier' && node.name === 'undefined';
}

export function assignmentsTo(name: string, node: AnyNode): AssignmentExpression[] {
  const inner = childrenOf(node).flatMap((child) => assignmentsTo(name, child));
  const isOne = node.type === 'AssignmentExpression' && nameOf(node.left) === name;
  return isOne ? [node, ...inner] : inner;
}
