import { unique, words } from '../../collections';
import { observe } from '../../rules/observation';
import {
  calledMember,
  changedBy,
  contains,
  isCall,
  isMember,
  keyOf,
  literalText,
  methodName,
  parentOf,
  rootOf,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { textOf } from '../../source/source-file';
import { runtimeFiles, type Analysis } from '../analysis';
import type { Flow } from '../flow/flow';
import { isDeclared, isHolder, type Value } from '../flow/values';
import { sitesOf } from '../handlers';
import { isLogCall, isOnlyLogged } from '../logging';
import { MUTATORS } from '../pure';
import { bodyOf, handlerReach, isWrittenIn, reachOf, runnerOf, runsIn, type Runnable } from '../reach';
import { isMadeIn } from '../serving/request-scope';
import { reaches, servings, type Serving } from '../serving/servings';
import { blocking, hasHttpSessions, methodCalls, type Blocker } from './blocker';

const CHANGES_SERVER = words(
  'tool prompt resource registerTool registerPrompt registerResource enable disable update remove',
);

/** Handlers that do more with the session id than log it. */
export function sessionIdUses(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const inHandler = (node: Node): boolean => isWrittenIn(handlerReach(analysis), node);
  const obstacle = '2026-07-28 has no session id, so all callers would share what is keyed on it here.';
  return runtimeFiles(analysis)
    .filter(file => /session-?id/i.test(file.text))
    .flatMap(file => [
      ...file.members.filter(member => keyOf(member) === 'sessionId'),
      ...file
        .find('ObjectPattern')
        .flatMap(({ properties }) => properties.filter(property => keyOf(property) === 'sessionId')),
      ...file.find('StringLiteral').filter(node => literalText(node)?.toLowerCase() === 'mcp-session-id'),
    ])
    .flatMap(read => {
      const owner = isMember(read) ? read.object : parentOf(read);
      const contexts = flow.sdkValuesOf(owner, 'context');
      const ofTransport =
        flow.is(owner, 'httpTransport') ||
        (isMember(owner) && keyOf(owner) === 'transport' && flow.is(owner.object, 'server'));
      const isHeader = read.type === 'StringLiteral' && parentOf(read)?.type !== 'ObjectProperty';
      if (contexts.length === 0 && !((ofTransport || isHeader) && inHandler(read))) return [];
      return goesBeyondLogs(flow, read)
        ? blocking(analysis, observe('session-state', read, obstacle), sitesOf(contexts), hasHttpSessions)
        : [];
    });
}

function goesBeyondLogs(flow: Flow, node: Node, seen = new Set<Node>()): boolean {
  if (seen.has(node)) return false;
  seen.add(node);
  const follow = (target: Node | undefined): boolean => {
    const binding = bindingOf(target?.type === 'AssignmentPattern' ? target.left : target);
    return binding ? readsOf(binding).some(read => goesBeyondLogs(flow, read, seen)) : true;
  };
  if (node.type === 'ObjectProperty') return follow(node.value);
  if (isOnlyLogged(flow, node)) return false;
  const user = userOf(node);
  const position = isCall(user) ? user.arguments.indexOf(wrapped(node) as never) : -1;
  const callees = user && position >= 0 ? flow.calleesOf(user) : [];
  return callees.length === 0 || callees.some(fn => follow(fn.params[position]));
}

/** The functions that run while one of the serving's handlers does. */
function handlersBehind(analysis: Analysis, serving: Serving): Set<Runnable> {
  const own = analysis.handlers.filter(({ servers, node }) => reaches(analysis, serving, servers, node));
  return reachOf(
    analysis,
    own.flatMap(({ functions }) => functions),
  );
}

/** Handlers that change the server's own lists, which each new instance starts afresh. */
export function serverChanges(analysis: Analysis, serving: Serving): Node[] {
  const inHandlers = handlersBehind(analysis, serving);
  return methodCalls(analysis)
    .filter(({ name, role, call }) => CHANGES_SERVER.has(name) && role !== 'client' && runsIn(inHandlers, call))
    .filter(({ servers, call }) => reaches(analysis, serving, servers, call))
    .map(({ call }) => call);
}

/** Handlers that change something of which each session has its own. A server for each request would forget it. */
export function perSessionState(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  return servings(analysis).flatMap(serving => {
    const { site } = serving;
    if (!site?.hasSessions) return [];
    const inHandlers = handlersBehind(analysis, serving);
    const isPerSession = (value: Value, change: Node): boolean => {
      if (value.kind === 'foreign')
        return (
          value.node !== undefined &&
          runsIn(site.scope, value.node) &&
          !runsIn(inHandlers, value.node) &&
          methodName(change) !== 'delete'
        );
      if (!isHolder(value) || isDeclared(value) || !isMadeIn(analysis, site.scope, value)) return false;
      // What a handler makes for itself is not the session's, even if set-up runs the same code.
      return !isMadeIn(analysis, inHandlers, value);
    };
    const stateChangedBy = (node: Node): Node[] => {
      const target = changedBy(node);
      const binding = target && !isMember(target) ? bindingOf(target) : undefined;
      if (binding) {
        const declarer = runnerOf(binding.identifier);
        return declarer && declarer !== runnerOf(node) && site.scope.has(declarer) && !inHandlers.has(declarer)
          ? [binding.identifier]
          : [];
      }
      const isMutator =
        MUTATORS.has(methodName(node) ?? '') && flow.calleesOf(node).length === 0 && !isLogCall(flow, node);
      const object = isMember(target) ? target.object : isMutator ? calledMember(node)?.object : undefined;
      if (!object || !flow.valuesOf(object).some(value => isPerSession(value, node))) return [];
      const root = bindingOf(rootOf(object));
      return [
        root && root.kind !== 'param' && !contains(runnerOf(node) ?? node, root.identifier)
          ? root.identifier
          : (target ?? object),
      ];
    };
    const changed = unique([...inHandlers].flatMap(runner => bodyOf(analysis, runner)).flatMap(stateChangedBy));
    const named = (node: Node): string => oneLine(node.type === 'Identifier' ? node.name : textOf(node), 40);
    return [
      ...changed.map(node =>
        observe(
          'session-state',
          node,
          `Each session has its own ${named(node)}, and 2026-07-28 would forget it after each request.`,
        ),
      ),
      ...serverChanges(analysis, serving).map(node =>
        observe(
          'session-state',
          node,
          "This changes one session's server, and 2026-07-28 would forget it after each request.",
        ),
      ),
    ].map(observation => ({ ...observation, holds: [serving] }));
  });
}
