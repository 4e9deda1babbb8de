import { isCall, rootOf, userOf, type Node } from '../source/ast';

/** Whether the node is an argument of `expect(...)...` or `assert...`, or a part of a literal that is. */
export function isInAssertion(node: Node): boolean {
  const user = userOf(node);
  if (user && /^(ObjectProperty|ObjectExpression|ArrayExpression)$/.test(user.type)) return isInAssertion(user);
  if (!isCall(user)) return false;
  let root = rootOf(user.callee);
  while (isCall(root)) root = rootOf(root.callee);
  return root.type === 'Identifier' && /^(expect|assert)/.test(root.name);
}
