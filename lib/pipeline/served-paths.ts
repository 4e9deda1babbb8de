// Reads the path at which an HTTP or SSE entry point answers.
import type * as t from '@babel/types';
import { groupBy, unique } from '../collections';
import { fact, inSamePackage, type Analysis } from '../mcp/analysis';
import * as ast from '../source/ast';
import type { Call, Node } from '../source/ast';
import { bindingOf, definitionOf } from '../source/bindings';
import { fileOf } from '../source/source-file';

export interface ServedPath {
  path: string;
  /** The app that has the route, or the call that makes a bare server. */
  app: Node;
}

const ROUTE_METHODS = ['get', 'post', 'all', 'use'];
const USUAL_PATH = '/mcp';
const MAX_CALLS_DEEP = 4;

const isBareServer = (call: Call): boolean =>
  /^(create(Http)?Server|serve)$/.test(
    call.callee.type === 'Identifier' ? call.callee.name : (ast.methodName(call) ?? ''),
  );
const isRoute = (call: Call): boolean =>
  ROUTE_METHODS.includes(ast.methodName(call) ?? '') && call.arguments.length > 1;

const routesByHandler = fact(({ files, flow }) => {
  const routes = files.flatMap(file => file.calls.filter(call => isRoute(call) || isBareServer(call)));
  const pairs = routes.flatMap(route => flow.functionsOf(route.arguments.at(-1)).map(fn => ({ fn, route })));
  return groupBy(pairs, ({ fn }): Node => fn);
});

/** `places` run for the request that opens a connection, and `method` is that request's. */
export function servedPath(analysis: Analysis, places: Node[], method: 'get' | 'post'): ServedPath | undefined {
  const found = places.flatMap(place => pathsTo(analysis, [place], method));
  return found.find(({ path }) => path === USUAL_PATH) ?? found[0];
}

/** `trail` leads from the entry point up through its callers. */
function pathsTo(analysis: Analysis, trail: Node[], method: string): ServedPath[] {
  const around = [...ast.ancestorsOf(trail.at(-1)!)];
  const handlers = around.filter(ast.isFunction);
  const routes = unique([
    ...around.filter(ast.isCall).filter(call => isRoute(call) || isBareServer(call)),
    ...handlers.flatMap(fn => routesByHandler(analysis).get(fn) ?? []).map(({ route }) => route),
  ]);
  if (routes.length === 0 && trail.length <= MAX_CALLS_DEEP) {
    const callers = handlers[0] ? analysis.flow.callersOf(handlers[0]) : [];
    return callers.flatMap(call => pathsTo(analysis, [...trail, call], method));
  }
  return routes.flatMap(route => {
    if (isBareServer(route)) return served(pathTestedFor(analysis, trail), route);
    const app = ast.calledMember(route)!.object;
    const [prefix, path] = [prefixOf(analysis, app), pathIn(analysis, route.arguments[0])];
    if (![method, 'all', 'use'].includes(ast.methodName(route)!) || prefix === undefined) return [];
    return served(prefix && path === '/' ? prefix : path && prefix + path, app);
  });
}

const served = (path: string | undefined, app: Node): ServedPath[] => (path ? [{ path, app }] : []);

/** The one path that the code gives for an expression, which may be only its default. */
function pathIn(analysis: Analysis, node: Node | null | undefined): string | undefined {
  if (node?.type === 'ArrayExpression') return pathIn(analysis, node.elements[0]);
  const texts = analysis.flow.knownValuesOf(node).flatMap(value => (value.kind === 'text' && value.node) || []);
  const [path, another] = unique(texts.map(ast.literalText).filter(text => text !== ''));
  return path && !another && /^\/[\w./-]*$/.test(path) ? path : undefined;
}

/** Where an app or a router is mounted. Undefined if that is not clear. */
function prefixOf(analysis: Analysis, app: Node): string | undefined {
  const binding = bindingOf(app);
  if (binding?.references.some(use => ast.methodCallOn(use, 'listen'))) return '';
  const { flow } = analysis;
  const callsOf = (...names: string[]): Call[] =>
    names
      .flatMap(name => analysis.files.flatMap(file => file.methodCallsNamed(name)))
      .filter(call => inSamePackage(analysis, call, app));
  if (callsOf('basePath', 'setGlobalPrefix', 'register').some(setsPrefix)) return undefined;

  const librariesOf = (node?: Node): string[] =>
    flow.knownValuesOf(node).flatMap(value => (value.kind === 'foreign' ? value.module : []));
  const makerOf = (node: Node): Node | undefined => {
    const made = definitionOf(node);
    return (ast.isCall(made) || made.type === 'NewExpression') && flow.importOf(made.callee) ? made : undefined;
  };
  const mayBeApp = (node: Node): boolean =>
    makerOf(node) && (makerOf(app) || ast.isCall(node))
      ? makerOf(node) === makerOf(app)
      : librariesOf(node).some(name => librariesOf(app).includes(name));
  const mounts = callsOf('use', 'route').filter(({ arguments: args }) => args.length > 1 && mayBeApp(args.at(-1)!));
  if (mounts.length === 0) return '';
  const isSure = (mount: Call): boolean => binding !== undefined && bindingOf(mount.arguments.at(-1)) === binding;
  const own = mounts.find(isSure);
  const isOnTop =
    own && bindingOf(ast.calledMember(own)?.object)?.references.some(use => ast.methodCallOn(use, 'listen'));
  return isOnTop ? pathIn(analysis, own.arguments[0])?.replace(/\/$/, '') : undefined;
}

const setsPrefix = (call: Call): boolean =>
  ast.methodName(call) !== 'register' || ast.propertyNamed(call.arguments[1], 'prefix') !== undefined;

/** A bare server routes by hand. One that never looks at the path on the way to its transport answers at any. */
function pathTestedFor(analysis: Analysis, trail: Node[]): string | undefined {
  const demanded = trail.flatMap(conditionsAt).flatMap(({ test, holds }) => demandsOf(test, holds));
  const isAboutPath = (node: Node): boolean => /url|path|endpoint|route|^['"]\//i.test(fileOf(node).textOf(node));
  const tests = demanded.filter(isAboutPath);
  if (tests.length === 0) return USUAL_PATH;
  const operandsOf = (test: Node): Node[] =>
    ast.isEquality(test) ? [test.right, test.left] : ast.isCall(test) ? test.arguments : [test];
  return tests.flatMap(operandsOf).flatMap(operand => pathIn(analysis, operand) ?? [])[0];
}

/** The tests that decide whether a node runs, with the outcome that it takes. */
function conditionsAt(node: Node): { test: Node; holds: boolean }[] {
  return [node, ...ast.ancestorsOf(node)].flatMap(child => {
    const parent = ast.parentOf(child);
    if (parent?.type === 'SwitchCase') return parent.test ? [{ test: parent.test, holds: true }] : [];
    if (parent?.type === 'IfStatement' || parent?.type === 'ConditionalExpression') {
      return child === parent.test ? [] : [{ test: parent.test, holds: child === parent.consequent }];
    }
    if (parent?.type !== 'BlockStatement') return [];
    return parent.body
      .slice(0, parent.body.indexOf(child as t.Statement))
      .flatMap(each => (each.type === 'IfStatement' && ast.alwaysLeaves(each.consequent) ? [each.test] : []))
      .map(test => ({ test, holds: false }));
  });
}

/** The parts of a test that ask for something to be so. Those that only rule a path out leave the others open. */
function demandsOf(test: Node, holds: boolean): Node[] {
  if (test.type === 'UnaryExpression' && test.operator === '!') return demandsOf(test.argument, !holds);
  if (test.type === 'LogicalExpression') return [test.left, test.right].flatMap(part => demandsOf(part, holds));
  const isNegated = ast.isEquality(test) && test.operator.startsWith('!');
  return holds !== isNegated ? [test] : [];
}
