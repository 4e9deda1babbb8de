// Only a 2026-07-28 request has an envelope, so a test of it can keep code for 2025 clients.
import {
  alwaysLeaves,
  ancestorsOf,
  endOf,
  isBlock,
  isEquality,
  isMember,
  keyOf,
  startOf,
  type Node,
} from '../source/ast';
import { definitionOf } from '../source/bindings';
import type { Flow } from './flow/flow';

/** The value that a condition has for every 2026-07-28 request, if the envelope decides it. */
function valueOn2026(flow: Flow, test: Node): boolean | undefined {
  const inner = definitionOf(test);
  if (isMember(inner)) return keyOf(inner) === 'envelope' && flow.is(inner.object, 'mcpReq') ? true : undefined;
  if (inner.type === 'UnaryExpression' && inner.operator === '!') {
    const value = valueOn2026(flow, inner.argument);
    return value === undefined ? undefined : !value;
  }
  if (inner.type === 'LogicalExpression' && inner.operator !== '??') {
    const deciding = inner.operator === '||';
    return [inner.left, inner.right].some(part => valueOn2026(flow, part) === deciding) ? deciding : undefined;
  }
  if (!isEquality(inner) || inner.right.type !== 'Identifier' || inner.right.name !== 'undefined') return undefined;
  return isMember(definitionOf(inner.left)) && valueOn2026(flow, inner.left)
    ? inner.operator.startsWith('!')
    : undefined;
}

/** Whether no 2026-07-28 request gets past this statement. */
function turnsAway2026(flow: Flow, statement: Node): boolean {
  if (statement.type !== 'IfStatement') return false;
  const value = valueOn2026(flow, statement.test);
  return value !== undefined && alwaysLeaves(value ? statement.consequent : statement.alternate);
}

export function isOnlyFor2025(flow: Flow, node: Node): boolean {
  let child = node;
  for (const parent of ancestorsOf(node)) {
    // It is hoisted, so the code around it says nothing of when it runs.
    if (parent.type === 'FunctionDeclaration') return false;
    if ((parent.type === 'IfStatement' || parent.type === 'ConditionalExpression') && child !== parent.test) {
      if (valueOn2026(flow, parent.test) === (child === parent.alternate)) return true;
    }
    const earlier = isBlock(parent) ? parent.body.filter(statement => endOf(statement) <= startOf(node)) : [];
    if (earlier.some(statement => turnsAway2026(flow, statement))) return true;
    child = parent;
  }
  return false;
}
