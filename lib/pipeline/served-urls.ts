// Reads the URL of an HTTP or SSE entry point, where one app both has the route and listens on a port that the code gives.
import { urlKey, type ServedUrl } from '../commands/verify-steps';
import type { Analysis } from '../mcp/analysis';
import { servings } from '../mcp/serving/servings';
import * as ast from '../source/ast';
import type { Call, Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import { fileOf } from '../source/source-file';

/** By `urlKey`. */
export function servedUrls(analysis: Analysis): Map<string, ServedUrl> {
  const urls = new Map<string, ServedUrl>();
  for (const { node, transport } of servings(analysis)) {
    if (transport === 'stdio') continue;
    const key = urlKey({ transport, file: fileOf(node).path });
    const url = routesTo(analysis, node, transport === 'sse' ? 'get' : 'post')
      .map(urlOf)
      .find(Boolean);
    if (url && !urls.has(key)) urls.set(key, url);
  }
  return urls;
}

function routesTo({ flow }: Analysis, node: Node, method: string): Call[] {
  const handlers = [...ast.ancestorsOf(node)].filter(ast.isFunction);
  const callers = handlers.flatMap(fn => flow.callersOf(fn)).flatMap(call => ast.enclosingFunction(call) ?? []);
  const isHandler = (argument: Node): boolean =>
    flow.functionsOf(argument).some(fn => handlers.includes(fn) || callers.includes(fn));
  return fileOf(node).calls.filter(
    call => [method, 'all'].includes(ast.methodName(call) ?? '') && call.arguments.some(isHandler),
  );
}

function urlOf(route: Call): ServedUrl | undefined {
  const path = ast.literalText(constantOf(route.arguments[0]));
  const uses = bindingOf(ast.calledMember(route)?.object)?.references ?? [];
  const [listen, another] = uses.flatMap(use => ast.methodCallOn(use, 'listen') ?? []);
  if (!listen || another || !path || !/^\/[\w./-]*$/.test(path)) return undefined;
  const [first, second] = listen.arguments;
  const port = portOf(ast.propertyNamed(first, 'port')?.value ?? first);
  const given = ast.propertyNamed(first, 'host')?.value ?? (ast.isFunction(second) ? undefined : second);
  const host = given ? ast.literalText(constantOf(given))?.replace('0.0.0.0', '127.0.0.1') : 'localhost';
  return port && host && /^[\w.]+$/.test(host)
    ? { url: `http://${host}:${port.number}${path}`, variable: port.variable }
    : undefined;
}

function constantOf(node: Node | undefined): Node | undefined {
  const declaration = bindingOf(node)?.writes.length === 0 ? bindingOf(node)?.declaration : undefined;
  const isNamed = declaration?.type === 'VariableDeclarator' && declaration.id.type === 'Identifier';
  const value = isNamed && declaration.init ? declaration.init : node;
  return value && ast.unwrap(value);
}

/** `3000`, `process.env.PORT || 3000` and the like, through at most a few constants and conversions. */
function portOf(node: Node | undefined, depth = 5): { number: number; variable?: string } | undefined {
  const value = depth > 0 ? constantOf(node) : undefined;
  if (!value) return undefined;
  const number = value.type === 'NumericLiteral' ? value.value : Number(ast.literalText(value));
  if (number > 0) return { number };
  if (ast.isCall(value)) {
    return /^(Number|(Number\.)?parseInt)$/.test(fileOf(value).textOf(value.callee))
      ? portOf(value.arguments[0], depth - 1)
      : undefined;
  }
  const [test, fallback] =
    value.type === 'ConditionalExpression'
      ? [value.test, value.alternate]
      : value.type === 'LogicalExpression' && value.operator !== '&&'
        ? [value.left, value.right]
        : [];
  const [, variable] =
    /^(?:(?:Number|parseInt)\()?process\.env\.(\w+)(?:(?:, 10)?\))?$/.exec(test ? fileOf(test).textOf(test) : '') ?? [];
  const port = variable === undefined ? undefined : portOf(fallback, depth - 1);
  // `Number(undefined) ?? 3000` is NaN.
  const isNaN = value.type === 'LogicalExpression' && value.operator === '??' && ast.isCall(value.left);
  return port && !port.variable && !isNaN ? { number: port.number, variable } : undefined;
}
