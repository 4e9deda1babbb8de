// What a person has to look at once the contexts that could be moved have been.
import { unique } from '../../collections';
import { isDeclared } from '../../flow/values';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { isOnlyLogged } from '../../mcp/logging';
import { observe, type Observation } from '../../rules/observation';
import { CONTEXT_PATHS } from '../../sdk/methods';
import { isFunction, parametersOf, parentOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { fileOf, textOf } from '../../source/source-file';
import { libraryRegistrations, mayUseContext } from '../registration';
import { MOVED_KEYS, flatContextUses, isContext, withoutMixUp } from './contexts';
import { sdkHandOffs } from './hand-offs';
import { HANDLER_CONTEXT } from './rules';
import { usesIn } from './uses';

function movedTo(keys: string[]): string {
  const key = keys.find(candidate => MOVED_KEYS.has(candidate)) ?? '';
  return `its ${key} is now at ${CONTEXT_PATHS.get(key)?.join('.')}`;
}

function flatReads(analysis: Analysis): Observation[] {
  return flatContextUses(analysis).map(({ node, keys }) =>
    observe(HANDLER_CONTEXT, node, `A handler's context can get here, and ${movedTo(keys)}.`),
  );
}

function handedOn(analysis: Analysis): Observation[] {
  return sdkHandOffs(analysis)
    .filter(({ argument, values, expected }) => {
      const isHanded = withoutMixUp(argument, [...values]).some(isContext);
      return isHanded && !expected.some(isContext) && !isOnlyLogged(analysis.flow, argument);
    })
    .map(({ argument, callee }) => {
      const obstacle = `The context goes to ${oneLine(textOf(callee), 40)}, which may expect the flat v1 object.`;
      return observe(HANDLER_CONTEXT, argument, obstacle);
    });
}

function computedReads(analysis: Analysis): Observation[] {
  const holdsContext = (node: Node): boolean => withoutMixUp(node, analysis.flow.knownValuesOf(node)).some(isContext);
  return runtimeFiles(analysis)
    .flatMap(file => file.computedMembers.filter(member => holdsContext(member.object)))
    .map(member => observe(HANDLER_CONTEXT, member, 'This reads the context by a computed key, and most keys moved.'));
}

/** Some handlers come from where the flow cannot see, such as a folder that is loaded at run time. */
function likelyHandlers(analysis: Analysis): Observation[] {
  const { flow, handlers } = analysis;
  const isLost = ({ kind, callback, functions }: Handler): boolean =>
    kind !== 'notification' && callback !== undefined && functions.length === 0;
  if (!handlers.some(isLost) && handedOn(analysis).length === 0) return [];
  return runtimeFiles(analysis)
    .flatMap(file => usesIn(flow, file, MOVED_KEYS))
    .filter(({ subject, keys, values }) => {
      const binding = bindingOf(subject);
      const fn = subject && parentOf(binding?.identifier ?? subject);
      if (!isFunction(fn) || flow.callersOf(fn).length > 0 || !values.every(isDeclared)) return false;
      return /^_?extra$/.test(binding?.name ?? '') || keys.some(key => /^(sendNotification|requestInfo)$/.test(key));
    })
    .map(({ node, keys }) => observe(HANDLER_CONTEXT, node, `If this is a handler's context, ${movedTo(keys)}.`));
}

/** A library registers these, so the flow does not know them for handlers. */
function registeredByLibraries(analysis: Analysis): Observation[] {
  const { flow, project } = analysis;
  const callbacks = libraryRegistrations(analysis)
    .filter(registration => project.canEdit(fileOf(registration.call).path) && mayUseContext(analysis, registration))
    .flatMap(({ call }) => flow.functionsOf(call.arguments.at(-1)));
  return unique(callbacks).flatMap(fn => {
    const context = parametersOf(fn).at(-1);
    const isOnV2 = /\b(mcpReq|ServerContext)\b|\.http\b/.test(textOf(fn));
    const obstacle = 'A library registers this callback, so what it does with its context was not rewritten.';
    return context && !isOnV2 ? [observe(HANDLER_CONTEXT, context, obstacle)] : [];
  });
}

export const contextLeftovers = (analysis: Analysis): Observation[] =>
  [flatReads, handedOn, computedReads, likelyHandlers, registeredByLibraries].flatMap(find => find(analysis));
