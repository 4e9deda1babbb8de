// How the surroundings of an expression use it, which decides what may stand in its place.
import {
  endOf,
  isCall,
  isMember,
  parentOf,
  startOf,
  statementOf,
  userOf,
  wrapped,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import type { Editor } from '../../source/editor';
import type { SourceFile } from '../../source/source-file';

/** The member or call that continues a chain from this node, past any `!`. */
export function nextLinkOf(node: Node): Member | Call | undefined {
  const parent = parentOf(node);
  if (parent?.type === 'TSNonNullExpression') return nextLinkOf(parent);
  if (isMember(parent)) return parent.object === node ? parent : undefined;
  return isCall(parent) && parent.callee === node ? parent : undefined;
}

export const isOptionalLink = (link: Node): boolean => 'optional' in link && link.optional === true;

/** Whether the code that follows throws if the value is missing. */
export function isDereferenced(node: Node): boolean {
  const link = nextLinkOf(node);
  return link !== undefined && !isOptionalLink(link);
}

export function endOfChain(node: Node): Node {
  const link = nextLinkOf(node);
  return link ? endOfChain(link) : node;
}

/** Whether nothing shows of the value but whether it is truthy. */
export function isOnlyTested(node: Node): boolean {
  const [outer, user] = [wrapped(node), userOf(node)];
  if (user?.type === 'UnaryExpression') return user.operator === '!';
  if (user?.type === 'LogicalExpression') return isOnlyTested(user);
  return user !== undefined && 'test' in user && user.type !== 'SwitchCase' && user.test === outer;
}

/** The `a ?? b`, `a || b` or `a && b` that has this node on its left. */
export function logicalAfter(
  node: Node,
  ...operators: string[]
): Extract<Node, { type: 'LogicalExpression' }> | undefined {
  const user = userOf(node);
  const matches =
    user?.type === 'LogicalExpression' && user.left === wrapped(node) && operators.includes(user.operator);
  return matches ? user : undefined;
}

/** Whether an `&&` or `??` in place of the node has to be in parentheses. */
export function needsParentheses(node: Node): boolean {
  const parent = parentOf(node);
  if (nextLinkOf(node)) return true;
  if (parent?.type === 'ConditionalExpression' || parent?.type === 'SpreadElement') return true;
  return /^(Binary|Logical|Unary|Await|TaggedTemplate|TS\w+)Expression$|^TSTypeAssertion$/.test(parent?.type ?? '');
}

/** Puts text around a node so that the result binds as loosely as `&&` or `??`. */
export function wrapLoosely(edit: Editor, node: Node, before: string, after: string): void {
  const parent = parentOf(node);
  const continuesFallbacks = before === '' && parent?.type === 'LogicalExpression' && parent.operator === '??';
  if (continuesFallbacks || !needsParentheses(node)) return edit.wrapValue(node, before, after);
  // Without semicolons, a line that starts with a parenthesis would call the line above.
  const isExposed = edit.style.semicolon === '' && startOf(statementOf(node)) === startOf(node);
  edit.wrapValue(node, `${isExposed ? ';' : ''}(${before}`, `${after})`);
}

/** Where the `.`, `?.` or `[` of a member expression begins. */
export function accessorOffset(file: SourceFile, member: Member): number {
  let offset = endOf(member.object);
  for (const comment of file.commentsBetween(offset, startOf(member.property))) {
    if (file.text.slice(offset, startOf(comment)).trim() === '') offset = endOf(comment);
  }
  return offset + file.text.slice(offset, startOf(member.property)).search(/\S/);
}

/** A built-in class by a name that the file's own declarations do not hide. */
export const builtIn = (file: SourceFile, name: string): string =>
  file.bindingsNamed(name).length > 0 ? `globalThis.${name}` : name;
