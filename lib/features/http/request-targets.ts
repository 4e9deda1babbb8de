// The tests by which a `node:http` listener tells its requests apart: of the method, and of the path.
import type { Analysis } from '../../mcp/analysis';
import {
  calledMember,
  isCall,
  isEquality,
  isMember,
  keyOf,
  literalText,
  methodName,
  parentOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';

export type Target = 'method' | 'path';

export interface TargetTest {
  node: Node;
  target: Target;
  text: string;
  /** The path only has to start with the text. */
  isPrefix: boolean;
}

/** The parts of `a && b && c`. */
export function conjunctsOf(test: Node): Node[] {
  const node = unwrap(test);
  return node.type === 'LogicalExpression' && node.operator === '&&'
    ? [node.left, node.right].flatMap(conjunctsOf)
    : [node];
}

/** The key that a name or a member reads, also where the name comes from a pattern. */
export function keyRead(node: Node): string | undefined {
  const read = definitionOf(node);
  if (read.type === 'LogicalExpression') return keyRead(read.left);
  const property = parentOf(bindingOf(read)?.identifier ?? read);
  return isMember(read) ? keyOf(read) : property?.type === 'ObjectProperty' ? keyOf(property) : undefined;
}

function targetOf(node: Node): Target | undefined {
  const key = keyRead(node) ?? '';
  return key === 'method' ? 'method' : /^(url|path|pathname)$/.test(key) ? 'path' : undefined;
}

/** `req.method === 'GET'`, `url.pathname === PATH` or `req.url.startsWith('/a')`. */
export function targetTestAt({ flow }: Analysis, node: Node): TargetTest | undefined {
  const isPrefix = isCall(node) && methodName(node) === 'startsWith';
  const isEqual = isEquality(node) && node.operator.startsWith('=');
  const [read, other] = isPrefix
    ? [calledMember(node)!.object, node.arguments[0]]
    : isEqual
      ? [node.left, node.right]
      : [];
  const target = read && targetOf(read);
  const texts = other ? flow.valuesOf(other) : [];
  const [only] = Array.isArray(texts) && texts.length === 1 ? texts : [];
  const text = only?.kind === 'text' ? literalText(only.node) : undefined;
  return target && text !== undefined ? { node, target, text, isPrefix } : undefined;
}

export const targetTestsIn = (analysis: Analysis, test: Node): TargetTest[] =>
  conjunctsOf(test).flatMap(part => targetTestAt(analysis, part) ?? []);

/** Whether no path passes both tests. A query may follow a path. */
export const areApart = (a: TargetTest, b: TargetTest): boolean =>
  a.text !== b.text &&
  [
    [a, b],
    [b, a],
  ].every(([one, other]) => !one!.isPrefix || !other!.text.startsWith(one!.text));
