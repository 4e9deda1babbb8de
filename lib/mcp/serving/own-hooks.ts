// `oninitialized` hooks that concern nothing but the server that one request or session has for itself.
import type * as t from '@babel/types';
import { Unknown } from '../../flow/unknown';
import {
  assignmentTo,
  changedBy,
  isCall,
  isMember,
  methodName,
  propertyNamed,
  returnedBy,
  rootOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { fact, runtimeMembersNamed, type Analysis } from '../analysis';
import { callbackOnlyLogs } from '../logging';
import { reachOf, runnerOf, runsIn, type Runnable } from '../reach';
import { Region } from '../repeatable';
import { hasStandIn, sharedBehind } from './connections';
import type { HttpSite } from './http-sites';
import type { Serving } from './serving';

export const hookAssignments = fact((analysis): t.AssignmentExpression[] =>
  runtimeMembersNamed(analysis, 'oninitialized').flatMap(member => assignmentTo(member) ?? []),
);

/** All that runs to give one HTTP request its server. Nothing if that server may be older than the request. */
export function requestScopeOf(analysis: Analysis, { transport, site, sse, node }: Serving): Set<Runnable> | undefined {
  const own = site ?? sse;
  if (own)
    return own.hasSharedServer || site?.hasOneTransport || hasStandIn(own) || own.scope.size === 0
      ? undefined
      : own.scope;
  const factories =
    transport === 'http' && isCall(node) && node.arguments[0] && analysis.flow.allFunctionsOf(node.arguments[0]);
  if (!factories || factories instanceof Unknown) return undefined;
  // `() => server` hands over what the route around it has made.
  const products = factories.flatMap(returnedBy);
  if (products.some(server => sharedBehind(analysis.flow, server))) return undefined;
  const makers = products.flatMap(server => bindingOf(server) ?? []).map(({ identifier }) => runnerOf(identifier));
  return makers.every(maker => maker !== undefined) ? reachOf(analysis, [...factories, ...makers]) : undefined;
}

/** Whether the hook is set for each request, and only reads the client, sets up the server, or notes it beside that. */
export function isOwnHook(analysis: Analysis, serving: Serving, assignment: t.AssignmentExpression): boolean {
  const [scope, hooks] = [requestScopeOf(analysis, serving), analysis.flow.allFunctionsOf(assignment.right)];
  if (!scope || !runsIn(scope, assignment) || hooks instanceof Unknown || hooks.length === 0) return false;
  const isOwnNote = (target: Node | undefined): boolean => {
    const variable = target && bindingOf(rootOf(target));
    if (!variable || variable.kind === 'param' || runnerOf(variable.identifier) !== runnerOf(assignment)) return false;
    return (
      !isMember(target) ||
      (bindingOf(target.object) === variable &&
        unwrap(initializerOf(target.object) ?? target).type === 'ObjectExpression')
    );
  };
  const isAboutClient = (node: Node): boolean =>
    /^(getClient(Version|Capabilities)|send\w+ListChanged)$/.test(methodName(node) ?? '') &&
    analysis.flow.calleesOf(node).length === 0;
  const region = new Region(
    analysis,
    hooks.map(({ body }) => body),
  );
  return !region.oneTimeWork(node => isAboutClient(node) || isOwnNote(changedBy(node)));
}

export const HOOK_OPTION = 'initializeEachRequest';

export const runsHooks = ({ creation }: HttpSite): boolean => !!propertyNamed(creation.arguments[0], HOOK_OPTION);

/** Those that have to run ahead of each 2026-07-28 request. Without sessions, no later request ever saw their work. */
export const hooksToRun = (analysis: Analysis, serving: Serving): t.AssignmentExpression[] =>
  hookAssignments(analysis).filter(
    hook =>
      !!serving.site?.hasSessions && !callbackOnlyLogs(analysis.flow, hook.right) && isOwnHook(analysis, serving, hook),
  );
