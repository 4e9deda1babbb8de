import type * as t from '@babel/types';
import { getOrCreate } from '../../collections';
import {
  alwaysLeaves,
  ancestorsOf,
  calledMember,
  enclosingFunction,
  isBlock,
  isCall,
  isFunction,
  keyOf,
  literalText,
  methodName,
  parentOf,
  startOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';
import { fact, type Analysis } from '../analysis';
import { isVerb, truthForPost, truthOf } from './session-tests';

const OTHER_ROUTE = /^(get|delete|options|head)$/i;

const truthsForPost = fact(() => new Map<Node, boolean | undefined>());
/** Where in each block the statement starts that no POST gets past. */
const endsForPost = fact(() => new Map<Node, number>());

/** Whether the node runs only for requests other than a POST. 2026-07-28 sends none, so it is spared no check there. */
export function isForOtherVerbs(analysis: Analysis, node: Node, seen = new Set<Node>()): boolean {
  const forPost = (test: Node): boolean | undefined =>
    getOrCreate(truthsForPost(analysis), test, () => truthOf(analysis.flow, test, truthForPost));
  const turnsPostAway = (statement: Node): boolean =>
    statement.type === 'IfStatement' && forPost(statement.test) === true && alwaysLeaves(statement.consequent);
  const endForPost = (block: t.BlockStatement | t.Program): number =>
    getOrCreate(endsForPost(analysis), block, () => block.body.find(turnsPostAway)?.start ?? Infinity);
  if (node.type === 'IfStatement' && !node.alternate && forPost(node.test) === false) return true;
  let child = node;
  for (const parent of ancestorsOf(node)) {
    if (isFunction(parent)) return isOtherRoute(analysis, parent, seen);
    if (parent.type === 'IfStatement' && child !== parent.test && forPost(parent.test) === (child === parent.alternate))
      return true;
    if (parent.type === 'SwitchCase' && isVerb(parent.test) && !isReachedByPost(parent)) return true;
    if (isBlock(parent) && endForPost(parent) < startOf(child)) return true;
    child = parent;
  }
  return false;
}

/** Whether each way to the node comes through a route that is mounted for POST alone. */
export function isOnlyForPost(analysis: Analysis, node: Node, seen = new Set<Node>()): boolean {
  const fn = enclosingFunction(node);
  if (!fn || seen.has(fn)) return !!fn;
  const holder = userOf(fn);
  const name = bindingOf(holder?.type === 'VariableDeclarator' ? holder.id : ('id' in fn && fn.id) || undefined);
  const uses = name?.references ?? [fn];
  const isForPost = (use: Node): boolean =>
    methodName(userOf(use) ?? use) === 'post' || isOnlyForPost(analysis, use, seen.add(fn));
  return name?.name === 'POST' || (uses.length > 0 && uses.every(isForPost));
}

function isReachedByPost(clause: t.SwitchCase): boolean {
  const { cases } = parentOf(clause) as t.SwitchStatement;
  const above = cases[cases.indexOf(clause) - 1];
  return /post/i.test(literalText(clause.test) ?? '') || (above?.consequent.length === 0 && isReachedByPost(above));
}

function isOtherRoute(analysis: Analysis, fn: t.Function, seen: Set<Node>): boolean {
  if (seen.has(fn)) return true;
  seen.add(fn);
  const holder = userOf(fn);
  const name = bindingOf(holder?.type === 'VariableDeclarator' ? holder.id : ('id' in fn && fn.id) || undefined);
  const decorators = ('decorators' in fn && fn.decorators) || [];
  if (/^(GET|DELETE)$/.test(name?.name ?? '')) return true;
  if (decorators.some(decorator => /^@(Get|Delete)\(/.test(textOf(decorator)))) return true;

  const isMounted = (use: Node): boolean => {
    const call = userOf(use);
    if (!isCall(call) || unwrap(call.callee) === use) return isForOtherVerbs(analysis, use, seen);
    if (OTHER_ROUTE.test(methodName(call) ?? '')) return true;
    return calledMember(call) ? isForOtherVerbs(analysis, use, seen) : isMounted(call);
  };
  const mentions = name?.references ?? (keyOf(fn) === undefined ? [fn] : []);
  const calls = analysis.flow.callersOf(fn).filter(call => mentions.length === 0 || fileOf(call) !== fileOf(fn));
  const isUsed = mentions.length + calls.length > 0;
  return isUsed && mentions.every(isMounted) && calls.every(call => isForOtherVerbs(analysis, call, seen));
}
