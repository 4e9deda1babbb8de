// A method such as `initialize()`, which finishes the set-up that the constructor began.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { constructions } from '../../mcp/reach';
import {
  keyOf,
  memberOn,
  methodCallOn,
  parentOf,
  startOf,
  statementOf,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { mayReturnEarly, type ClassMembers } from './class-members';

/** The method that is called on the new instance, and waited for, before anything else uses it. */
function firstCalledOn(members: ClassMembers, construction: Node): t.ClassMethod | undefined {
  const declarator = parentOf(construction);
  const variable = declarator?.type === 'VariableDeclarator' ? bindingOf(declarator.id) : undefined;
  const [first] = variable?.writes.length === 0 ? variable.references.toSorted((a, b) => startOf(a) - startOf(b)) : [];
  const member = first && memberOn(first);
  const key = member && keyOf(member);
  const method = key === undefined ? undefined : members.named(key);
  if (!first || key === undefined || method?.type !== 'ClassMethod' || method.generator) return undefined;
  const statement = statementOf(first);
  if (statement.type !== 'ExpressionStatement' || parentOf(statement) !== parentOf(statementOf(construction)))
    return undefined;
  const isWaitedFor = !method.async || statement.expression.type === 'AwaitExpression';
  return isWaitedFor && unwrapAwait(statement.expression) === methodCallOn(first, key) ? method : undefined;
}

/** The method that runs to its end on each instance, once, and first. */
export function initializerMethodOf(analysis: Analysis, members: ClassMembers): t.ClassMethod | undefined {
  const methods = (constructions(analysis).get(members.owner) ?? []).map(site => firstCalledOn(members, site));
  const [method] = methods;
  if (!method || methods.some(other => other !== method) || mayReturnEarly(method)) return undefined;
  const key = keyOf(method)!;
  return members.isClosed(key) && members.usesOf(key).length === methods.length ? method : undefined;
}
