// The uses of a server that the result of `serveStdio` can take over: all that it has is `close`.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { doesOnlyLog } from '../../mcp/logging';
import {
  annotationOf,
  childHolding,
  descendantsOf,
  endOf,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  keyOf,
  memberOn,
  methodCallOn,
  parentOf,
  startOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { fileOf, textOf } from '../../source/source-file';
import { clearingOf, closeCallOn, declaredBy, followOnward, isClosed } from '../factory';
import { statementAround } from './promise-use';

/** Whether this is the test in `if (server) { ... }`, whose block only closes it, forgets it and logs. */
export function guardsClose({ flow }: Analysis, use: Node): boolean {
  const guard = parentOf(use);
  if (guard?.type !== 'IfStatement' || guard.test !== use || guard.alternate) return false;
  const isSame = (node: Node): boolean => textOf(unwrap(node)) === textOf(use);
  const mentions = evaluatedIn(guard.consequent).filter(node => node.type === use.type && isSame(node));
  const isOwnStep = (node: Node): boolean =>
    mentions.some(mention => clearingOf(mention) === node || closeCallOn(mention) === node);
  return (
    mentions.some(isClosed) &&
    doesOnlyLog(
      flow,
      evaluatedIn(guard.consequent).filter(node => !isOwnStep(node)),
    )
  );
}

/** Whether a constant declared at the site is set by the time that `use` can run. */
export function comesAfter(site: Node, use: Node): boolean {
  const statement = statementAround(site);
  const block = statement && parentOf(statement);
  const user = isBlock(block) ? childHolding(block, use) : undefined;
  if (!statement || !user) return false;
  const uses = user.type === 'FunctionDeclaration' ? declaredBy(user).flatMap(({ references }) => references) : [user];
  return uses.every(one => startOf(one) >= endOf(statement));
}

/** `expect(server).toBeDefined()`, or `expect(start()).rejects`. */
function isOnlyExpected(analysis: Analysis, use: Node): boolean {
  const expectation = userOf(use);
  const matcher = isCall(expectation) ? memberOn(expectation) : undefined;
  return isInTest(analysis, use) && /^(toBeDefined|toBeTruthy|rejects)$/.test((matcher && keyOf(matcher)) ?? '');
}

/** The mentions of the server's class in a type, if that type has no other names but `Promise`. */
export function serverTypesIn({ flow }: Analysis, type: Node | undefined): Node[] | undefined {
  const parts = type ? descendantsOf(type) : [];
  const names = parts.flatMap(part => (part.type === 'TSTypeReference' ? part.typeName : []));
  const own = names.filter(name => textOf(name) !== 'Promise');
  const isPlain = parts.every(({ type: kind }) => PLAIN_TYPE.test(kind));
  return isPlain && own.every(name => /^(Mcp)?Server$/.test(flow.sdkName(name) ?? '')) ? own : undefined;
}

const PLAIN_TYPE = /^(Identifier|TS(TypeReference|UnionType|TypeParameterInstantiation|(Null|Undefined|Void)Keyword))$/;

export interface HandOver {
  /** The mentions of the server's class that become the handle's type. */
  types: Node[];
  /** The functions that return it. */
  returning: Node[];
}

/** What changes if `use` hands on the handle, to code that does nothing with the server but close it. */
export function handOverAt(analysis: Analysis, use: Node): HandOver | undefined {
  const { ends, carriers } = followOnward(analysis, use);
  const isHarmless = (end: Node): boolean =>
    methodCallOn(end, 'close') !== undefined || guardsClose(analysis, end) || isOnlyExpected(analysis, end);
  const declarations = carriers.flatMap(({ declaration }) => declaration ?? []);
  const types = declarations.map(declaration => serverTypesIn(analysis, annotationOf(declaration)));
  const canChange = declarations.every(declaration => analysis.project.canEdit(fileOf(declaration).path));
  if (declarations.length === 0 || !canChange || !ends.every(isHarmless) || carriers.some(({ isShared }) => isShared))
    return undefined;
  return types.every(names => names !== undefined)
    ? { types: types.flat(), returning: declarations.filter(isFunction) }
    : undefined;
}

/** Whether the use only ends the server's life. The handle may still be unset there. */
export const isEnding = (analysis: Analysis, use: Node): boolean =>
  isClosed(use) || clearingOf(use) !== undefined || guardsClose(analysis, use);

export const canTakeHandle = (analysis: Analysis, site: Node, use: Node): boolean =>
  isEnding(analysis, use) || (comesAfter(site, use) && handOverAt(analysis, use) !== undefined);
