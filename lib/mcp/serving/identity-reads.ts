// Reads of the client's name, version or capabilities out of a raw `initialize`.
import type * as t from '@babel/types';
import {
  alwaysLeaves,
  assignmentTo,
  contains,
  isCall,
  isMember,
  keyOf,
  memberOn,
  unwrap,
  userOf,
  type Member,
  type Node,
} from '../../source/ast';
import { textOf } from '../../source/source-file';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import type { HttpSite } from './http-sites';
import { comesAfter, decisionsOf, initializeTests, isGateOf, type Decision } from './initialize-tests';

/** Whether the node is the `params` of such a read. */
export function isIdentityRead(node: Node): node is Member {
  if (!isMember(node) || keyOf(node) !== 'params' || assignmentTo(node)) return false;
  const user = userOf(node);
  const isTakenApart = user?.type === 'VariableDeclarator' && user.id.type === 'ObjectPattern';
  const reads = isTakenApart ? (user.id as t.ObjectPattern).properties : [memberOn(node)];
  return reads.some(read => read && /^(clientInfo|protocolVersion|capabilities)$/.test(keyOf(read) ?? ''));
}

export const rawIdentityReads = fact((analysis): Member[] =>
  runtimeFiles(analysis)
    .filter(({ text }) => !text.includes('io.modelcontextprotocol/client'))
    .flatMap(file => file.membersNamed('params').filter(isIdentityRead))
    .filter(read => !analysis.flow.is(read.object, 'arguments')),
);

/** Whether these are the `params` of the message that the site's gate has just let through. */
function isBehindGate(analysis: Analysis, site: HttpSite, params: Member): boolean {
  const guards = ({ statement, taken, other, alternatives }: Decision): boolean =>
    alternatives.length === 0 &&
    ((!!taken && contains(taken, params)) || (alwaysLeaves(other) && comesAfter(statement, params)));
  return initializeTests(analysis).some(test => {
    const { node, predicate, isNegated } = test;
    const message = isCall(node) && node.callee === predicate ? node.arguments[0] : undefined;
    if (!message || textOf(unwrap(message)) !== textOf(unwrap(params.object)) || !isGateOf(analysis, site, test))
      return false;
    return decisionsOf(analysis, node, !isNegated)?.some(guards) ?? false;
  });
}

/** Those where the message is `initialize` or of 2026-07-28, so that `initializeParams` can answer them. */
export const gatedIdentityReads = (analysis: Analysis, site: HttpSite): Member[] =>
  rawIdentityReads(analysis).filter(read => isBehindGate(analysis, site, read));
