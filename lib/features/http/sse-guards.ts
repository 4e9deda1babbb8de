// The guards of an SSE server that a POST to the stream's URL would not meet.
import { closure, groupBy } from '../../collections';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isOnlyLogged } from '../../mcp/logging';
import { bodyOf, handlerReach, isWrittenIn, reachOf, type Runnable } from '../../mcp/reach';
import { filesLeadingTo, importEdges } from '../../mcp/serving/importers';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  ancestorsOf,
  calledMember,
  comparedWith,
  contains,
  descendantsOf,
  isCall,
  isMember,
  keyOf,
  literalText,
  methodCallOn,
  methodName,
  parentOf,
  startOf,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { fileOf, isMultiline, lineOf, textOf, type SourceFile } from '../../source/source-file';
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
    mayGuardOne(elsewhere) ?? [],
  ].filter(obstacle => obstacle.length > 0);
}

export function mayGuardOne(nodes: Node[]): Obstacle | undefined {
  const sorted = nodes.toSorted((a, b) => startOf(a) - startOf(b));
  const places = [...groupBy(sorted, node => `${fileOf(node).path} ${lineOf(node)}`).values()].map(([first]) => first!);
  return (
    places[0] && [
      'the code at ',
      ...places.flatMap(node => [', ', node]).slice(1),
      ' may guard only one of the two SSE routes',
    ]
  );
}

function needsStream(analysis: Analysis, middleware: Node): boolean {
  const reach = reachOf(
    analysis,
    descendantsOf(middleware).flatMap(node => analysis.flow.functionsOf(node)),
  );
  return [...reach]
    .flatMap(bodyOf)
    .some(node => node.type === 'Identifier' && /^session_?id$/i.test(node.name) && !isLogged(analysis, node));
}

function middlewaresIn(analysis: Analysis, files: SourceFile[]): Runnable[] {
  return files
    .flatMap(file => file.calls)
    .flatMap(call => {
      const verb = methodName(call) ?? '';
      return /^(use|all)$/.test(verb) ? call.arguments : /^(get|post)$/.test(verb) ? call.arguments.slice(1, -1) : [];
    })
    .flatMap(argument => analysis.flow.functionsOf(argument));
}

export const nodesRunBy = (analysis: Analysis, runners: Runnable[]): Node[] =>
  [...reachOf(analysis, runners)].flatMap(bodyOf);

/** Where this code depends on the session id in the query, which a message has and a 2026-07-28 request has not. */
export function idUsesIn(analysis: Analysis, nodes: Node[]): Node[] {
  const among = new Set(nodes);
  const readsId = (node: Node): boolean =>
    isCall(node)
      ? literalText(node.arguments[0] && definitionOf(node.arguments[0])) === 'sessionId'
      : keyOf(node) === 'sessionId' && (isMember(node) || parentOf(node)?.type === 'ObjectPattern');
  const usesOf = (read: Node): Node[] => {
    const user = userOf(read);
    const name = read.type === 'ObjectProperty' ? read.value : user?.type === 'VariableDeclarator' && user.id;
    return (name && bindingOf(name)?.references) || [read];
  };
  return nodes
    .filter(readsId)
    .flatMap(usesOf)
    .filter(use => among.has(use) && !isOnlyLogged(analysis.flow, use));
}

export function targetReadsIn(nodes: Node[]): Node[] {
  const isOfParameter = (read: Node): boolean => {
    const holder = isMember(read) ? read : parentOf(parentOf(read)!);
    const source = isMember(holder) ? holder.object : holder?.type === 'VariableDeclarator' ? holder.init : undefined;
    return source ? bindingOf(definitionOf(source))?.kind === 'param' : parentOf(read)?.type === 'ObjectPattern';
  };
  return nodes
    .filter(node => isMember(node) || node.type === 'ObjectProperty')
    .filter(read => /^(method|path|url|originalUrl|baseUrl)$/.test(keyOf(read) ?? '') && isOfParameter(read));
}

/** False for a test that gives the same for both routes, such as one for a preflight or for `/health`. */
function tellsApart(read: Node, streamPaths: string[], messagePaths: string[]): boolean {
  const text = literalText(comparedWith(read) ?? methodCallOn(read, 'startsWith')?.arguments[0]);
  if (text === undefined) return true;
  if (keyOf(read) === 'method') return /^(GET|POST)$/i.test(text);
  const isAbout = (paths: string[]): boolean =>
    paths.length === 0 || paths.some(path => path.startsWith(text) || text.endsWith(path));
  return isAbout(streamPaths) || isAbout(messagePaths);
}

/** Code that picks out the path of the messages or one HTTP method, and other routes that stand in front of these two. */
function guardsElsewhere(analysis: Analysis, site: SseSite, { stream, messages }: SseRoute): Node[] {
  const { flow } = analysis;
  const pathsOf = (path: Node): string[] =>
    flow.knownValuesOf(path).flatMap(value => (value.kind === 'text' && literalText(value.node)) || []);
  const [streamPaths, messagePaths] = [pathsOf(stream.path), pathsOf(messages.path)];
  const names = messagePaths.filter(path => !streamPaths.includes(path));
  const around = closure(filesLeadingTo(analysis, [fileOf(stream.call).path]), path =>
    importEdges(analysis).flatMap(({ from, to }) => (from === path ? [to] : [])),
  );
  const files = runtimeFiles(analysis).filter(({ path }) => around.has(path));

  const constant = bindingOf(messages.path);
  const mentions = files
    .flatMap(file => file.find('StringLiteral', 'TemplateElement', 'RegExpLiteral'))
    .filter(node => names.some(name => textOf(node).includes(name)));
  const isShown = (node: Node): boolean =>
    ancestorsOf(node).some(
      one =>
        ANSWERS.test(methodName(one) ?? '') ||
        (/^(Import|Export\w+)Declaration$/.test(one.type) && 'source' in one && one.source === node),
    );
  const isOwn = (node: Node): boolean =>
    [site.creation, messages.path, constant?.declaration].some(own => own && contains(own, node));
  const byPath = [...mentions, ...(constant?.references ?? [])].filter(node => !isOwn(node) && !isShown(node));
  const middlewares = middlewaresIn(analysis, files);
  const byTarget = targetReadsIn(nodesRunBy(analysis, [...middlewares, ...site.routes])).filter(
    read => !isShown(read) && tellsApart(read, streamPaths, messagePaths),
  );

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
  const own = [...stream.middlewares, ...messages.middlewares].flatMap(middleware => flow.functionsOf(middleware));
  const byId = idUsesIn(
    analysis,
    nodesRunBy(
      analysis,
      middlewares.filter(fn => !own.some(one => one === fn)),
    ),
  );
  const found = [...byPath, ...byTarget, ...byId].filter(
    node => !isLogged(analysis, node) && !isWrittenIn(handlerReach(analysis), node),
  );
  return [...inFront, ...found];
}
