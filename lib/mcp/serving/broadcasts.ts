// A change notification that a loop sends to every open session, and that every 2026-07-28 listener may hear too.
import { isDeclared, isHolder } from '../../flow/values';
import {
  ancestorsOf,
  calledMember,
  closest,
  contains,
  descendantsOf,
  enclosingFunction,
  endOf,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  isMember,
  isReference,
  keyOf,
  methodName,
  parentOf,
  propertyNamed,
  rootOf,
  startOf,
  statementOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fact, inSamePackage, runtimeCallsOf, type Analysis } from '../analysis';
import { isInvocation } from '../reach';
import { methodCalls } from './blocker';
import type { HttpSite } from './http-sites';

const KINDS = new Map([
  ['sendToolListChanged', 'tools_list_changed'],
  ['sendPromptListChanged', 'prompts_list_changed'],
  ['sendResourceListChanged', 'resources_list_changed'],
  ['sendResourceUpdated', 'resource_updated'],
]);

export interface Broadcast {
  call: Call;
  /** The statement that loops, and the collection that it goes through. */
  loop: Node;
  sessions: Node;
  kind: string;
  uri?: Node;
  /** Whether `notifyListeners` already follows the loop. */
  isPublished: boolean;
}

export const broadcasts = fact((analysis): Broadcast[] =>
  methodCalls(analysis).flatMap(({ call, name }): Broadcast[] => {
    const [kind, found] = [KINDS.get(name), KINDS.has(name) ? loopAround(call) : undefined];
    if (!kind || !found) return [];
    const { loop, sessions } = found;
    const isOfLoop = (node: Node): boolean => [bindingOf(node)].some(name => name && contains(loop, name.identifier));
    const params = call.arguments[0] && unwrap(call.arguments[0]);
    const uri =
      params?.type === 'ObjectExpression' && params.properties.length === 1
        ? propertyNamed(params, 'uri')?.value
        : undefined;
    const isSameForAll = !params || (uri && !descendantsOf(uri).some(node => isOfLoop(node) || isInvocation(node)));
    const block = parentOf(loop);
    if (!isOfLoop(rootOf(call.callee)) || !isSameForAll || !isReference(sessions) || !isBlock(block)) return [];
    const next = block.body.find(statement => startOf(statement) >= endOf(loop));
    const isPublished =
      next?.type === 'ExpressionStatement' &&
      isCall(next.expression) &&
      analysis.flow.sdkName(next.expression.callee) === 'notifyListeners';
    return [{ call, loop, sessions, kind, uri, isPublished }];
  }),
);

/** Whether the node runs whenever `outer` does, leaving aside tests of whether a session is open. */
function alwaysRunsIn(outer: Node, node: Node): boolean {
  const decides = (ancestor: Node): boolean =>
    ancestor.type === 'IfStatement'
      ? !contains(ancestor.consequent, node) ||
        !/^(isConnected|sessionId)$/.test(methodName(ancestor.test) ?? keyOf(ancestor.test) ?? '')
      : /^(Conditional|Logical)Expression$|^(Switch|For\w*|While|DoWhile)Statement$|^CatchClause$/.test(
          ancestor.type,
        ) || isFunction(ancestor);
  const between = ancestorsOf(node).filter(ancestor => ancestor !== outer && contains(outer, ancestor));
  const jumps = evaluatedIn(outer).filter(
    one => /^(Return|Break|Continue)Statement$/.test(one.type) && !contains(one, node),
  );
  return !between.some(decides) && jumps.every(jump => startOf(jump) > startOf(node));
}

function loopAround(call: Call): { loop: Node; sessions: Node } | undefined {
  const around = closest(call, (node): node is Node => node.type === 'ForOfStatement' || isFunction(node));
  const stops = (body: Node): boolean => evaluatedIn(body).some(({ type }) => /^(Return|Break)Statement$/.test(type));
  if (around?.type === 'ForOfStatement') {
    return alwaysRunsIn(around.body, call) && !stops(around.body)
      ? { loop: around, sessions: collectionOf(around.right) }
      : undefined;
  }
  const each = around && parentOf(around);
  if (!isFunction(around) || !each || !/^(forEach|map)$/.test(methodName(each) ?? '')) return undefined;
  const loop = statementOf(each);
  const isPlain = loop.type === 'ExpressionStatement' && alwaysRunsIn(loop, each) && alwaysRunsIn(around.body, call);
  return isPlain ? { loop, sessions: collectionOf(calledMember(each)!.object) } : undefined;
}

/** `sessions`, for `[...sessions.values()]`, `Object.values(sessions)` and the like. */
function collectionOf(iterable: Node): Node {
  const node = unwrap(iterable);
  const [only, ...more] = node.type === 'ArrayExpression' ? node.elements : [];
  if (only?.type === 'SpreadElement' && more.length === 0) return collectionOf(only.argument);
  if (!isCall(node) || !/^(values|entries|from)$/.test(methodName(node) ?? '')) return node;
  return collectionOf(node.arguments[0] ?? calledMember(node)!.object);
}

/** Calls that may shut an HTTP server down. It would wait for listeners, which a web transport has no way to see. */
const shutdowns = fact(analysis =>
  runtimeCallsOf(analysis, /^(close|stop|shutdown)$/)
    .filter(call => analysis.flow.calleesOf(call).length === 0)
    .filter(call => !analysis.flow.knownValuesOf(calledMember(call)!.object).some(({ kind }) => kind === 'sdk')),
);

/** Whether the site's transport already has its listeners hear the bus of its sessions. */
export const hasListeners = ({ flow }: Analysis, { creation }: HttpSite): boolean =>
  flow.sdkName(creation.callee) === 'DualEraListenTransport' || !!propertyNamed(creation.arguments[0], 'bus');

/** How the site names the collection, if each session that it opens is put there. */
export function audienceAt(
  analysis: Analysis,
  { creation, isWeb, hasSessions }: HttpSite,
  { sessions }: Broadcast,
): Node | undefined {
  const opener = enclosingFunction(creation);
  const { flow } = analysis;
  if (isWeb && shutdowns(analysis).some(call => inSamePackage(analysis, call, creation))) return undefined;
  if (!opener || !hasSessions || creation.arguments.length === 0) return undefined;
  const [collection, ...others] = flow.knownValuesOf(sessions).filter(value => isHolder(value) && !isDeclared(value));
  const hook = propertyNamed(unwrap(creation.arguments[0]!), 'onsessioninitialized')?.value;
  const block = parentOf(statementOf(creation))!;
  const homes = [block, ...(hook?.type === 'ArrowFunctionExpression' ? [hook.body] : [])];
  const targetOf = (node: Node): Node | undefined => {
    if (/^(set|add|push)$/.test(methodName(node) ?? '')) return calledMember(node)!.object;
    return node.type === 'AssignmentExpression' && isMember(node.left) && node.left.computed
      ? node.left.object
      : undefined;
  };
  const isLasting = (target: Node): boolean => {
    const root = bindingOf(rootOf(target));
    return isReference(target) && (!root || (root.writes.length === 0 && !contains(opener.body, root.identifier)));
  };
  if (others.length > 0) return undefined;
  return homes
    .flatMap(home =>
      evaluatedIn(home).flatMap(node => (targetOf(node) && alwaysRunsIn(home, node) && targetOf(node)) || []),
    )
    .find(target => isLasting(target) && flow.knownValuesOf(target).some(value => value === collection));
}

/** The loops whose changes the site's listeners are to hear. One site has one collection. */
export function broadcastsTo(analysis: Analysis, site: HttpSite): Broadcast[] {
  const all = broadcasts(analysis).filter(broadcast => audienceAt(analysis, site, broadcast));
  return all.filter(broadcast => audienceAt(analysis, site, broadcast) === audienceAt(analysis, site, all[0]!));
}
