// The guards of an SSE server that a POST to the stream's URL would not meet.
import { inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { bodyOf, handlerReach, isWrittenIn, reachOf } from '../../mcp/reach';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  ancestorsOf,
  calledMember,
  comparedWith,
  contains,
  descendantsOf,
  keyOf,
  literalText,
  methodName,
  startOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { fileOf, isMultiline, textOf } from '../../source/source-file';
import type { Obstacle } from './http-obstacles';
import { ANSWERS, isLogged, workOfMessageHandler } from './sse-messages';
import type { SseRoute } from './sse-route';

export function missedGuards(analysis: Analysis, site: SseSite, route: SseRoute): Obstacle[] {
  const inHandler = workOfMessageHandler(analysis, route);
  const bound = route.messages.middlewares.filter(middleware => needsStream(analysis, middleware));
  const elsewhere = guardsElsewhere(analysis, site, route);
  const inline = [...route.stream.middlewares, ...route.messages.middlewares].filter(isMultiline);
  return [
    ...(inHandler ? [['the route for messages does more than find their session at ', inHandler]] : []),
    ...bound.map(node => ['the middleware at ', node, ' looks at a session, which a 2026-07-28 request does not have']),
    ...inline.map(node => ['the middleware at ', node, ' needs a name before another route can use it']),
    ...(elsewhere.length > 0
      ? [
          [
            'the code at ',
            ...elsewhere.flatMap(node => [', ', node]).slice(1),
            ' may guard only one of the two SSE routes',
          ],
        ]
      : []),
  ];
}

function needsStream(analysis: Analysis, middleware: Node): boolean {
  const reach = reachOf(
    analysis,
    descendantsOf(middleware).flatMap(node => analysis.flow.functionsOf(node)),
  );
  return [...reach]
    .flatMap(runner => bodyOf(analysis, runner))
    .some(node => node.type === 'Identifier' && /^session_?id$/i.test(node.name) && !isLogged(analysis, node));
}

/** Code that picks out the path of the messages or one HTTP method, and other routes that stand in front of these two. */
function guardsElsewhere(analysis: Analysis, site: SseSite, { stream, messages }: SseRoute): Node[] {
  const { flow } = analysis;
  const pathsOf = (path: Node): string[] =>
    flow.knownValuesOf(path).flatMap(value => (value.kind === 'text' && literalText(value.node)) || []);
  const [streamPaths, messagePaths] = [pathsOf(stream.path), pathsOf(messages.path)];
  const names = messagePaths.filter(path => !streamPaths.includes(path));
  const files = runtimeFiles(analysis).filter(({ program }) => inSamePackage(analysis, program, site.creation));

  const constant = bindingOf(messages.path);
  const mentions = files
    .flatMap(file => file.find('StringLiteral', 'TemplateElement', 'RegExpLiteral'))
    .filter(node => names.some(name => textOf(node).includes(name)));
  const isShown = (node: Node): boolean =>
    [...ancestorsOf(node)].some(
      one =>
        ANSWERS.test(methodName(one) ?? '') ||
        (/^(Import|Export\w+)Declaration$/.test(one.type) && 'source' in one && one.source === node),
    );
  const isOwn = (node: Node): boolean =>
    [site.creation, messages.path, constant?.declaration].some(own => own && contains(own, node));
  const byPath = [...mentions, ...(constant?.references ?? [])].filter(node => !isOwn(node) && !isShown(node));
  const byMethod = files
    .flatMap(file => file.members)
    .filter(member => keyOf(member) === 'method' && bindingOf(member.object)?.kind === 'param')
    .filter(member => !/^OPTIONS$/i.test(literalText(comparedWith(member)) ?? '') && !isShown(member));

  const last = Math.max(startOf(stream.call), startOf(messages.call));
  const covers = (prefixes: string[], paths: string[]): boolean =>
    paths.some(path => prefixes.some(prefix => path.startsWith(prefix)));
  const inFront = fileOf(stream.call).calls.filter(call => {
    const [app, verb = '', [first]] = [calledMember(call)?.object, methodName(call), call.arguments];
    if (!app || !first || textOf(app) !== textOf(stream.app) || call === stream.call || call === messages.call)
      return false;
    if (
      startOf(call) > last ||
      !/^(use|all|get|post|route)$/.test(verb) ||
      (verb === 'get' && call.arguments.length < 2)
    )
      return false;
    const paths = pathsOf(first);
    if (paths.length === 0) return /^(RegExp|Template)Literal$|^ArrayExpression$/.test(definitionOf(first).type);
    const isPattern = paths.some(
      path => /[*:({]/.test(path) && covers([path.replace(/[*:({].*/, '')], [...streamPaths, ...messagePaths]),
    );
    if (verb === 'use')
      return isPattern || messagePaths.length === 0 || covers(paths, messagePaths) !== covers(paths, streamPaths);
    return isPattern || paths.some(path => [...streamPaths, ...messagePaths].includes(path));
  });
  const found = [...byPath, ...byMethod].filter(
    node => !isLogged(analysis, node) && !isWrittenIn(handlerReach(analysis), node),
  );
  return [...inFront, ...found.filter(node => !inFront.some(call => contains(call, node)))];
}
