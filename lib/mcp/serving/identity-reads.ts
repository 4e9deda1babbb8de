// Reads of the client's name, version or capabilities out of a raw `initialize`.
import type * as t from '@babel/types';
import { assignmentTo, isMember, keyOf, memberOn, userOf, type Member, type Node } from '../../source/ast';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import type { HttpSite } from './http-sites';
import { isBehindGate } from './initialize-tests';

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
    .flatMap(file => file.members.filter(isIdentityRead))
    .filter(read => !analysis.flow.is(read.object, 'arguments')),
);

/** Those where the message is `initialize` or of 2026-07-28, so that `initializeParams` can answer them. */
export const gatedIdentityReads = (analysis: Analysis, site: HttpSite): Member[] =>
  rawIdentityReads(analysis).filter(read => isBehindGate(analysis, site, read));
