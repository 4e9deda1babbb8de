// Reads the URL of an HTTP or SSE entry point: its path, and the host and port where the code gives them.
import { urlKey, type ServedUrl } from '../commands/verify-steps';
import type { Analysis } from '../mcp/analysis';
import { servings } from '../mcp/serving/servings';
import * as ast from '../source/ast';
import type { Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import { fileOf } from '../source/source-file';
import { servedPath } from './served-paths';

/** By `urlKey`. */
export function servedUrls(analysis: Analysis): Map<string, ServedUrl> {
  const urls = new Map<string, ServedUrl>();
  for (const { node, transport, site } of servings(analysis)) {
    const key = urlKey({ transport, file: fileOf(node).path });
    if (transport === 'stdio' || urls.has(key)) continue;
    const served = servedPath(analysis, [node, ...(site?.handles ?? [])], transport === 'sse' ? 'get' : 'post');
    if (served) urls.set(key, { path: served.path, ...addressOf(served.app) });
  }
  return urls;
}

function addressOf(app: Node): Omit<ServedUrl, 'path'> {
  const user = ast.userOf(app);
  const uses = bindingOf(user?.type === 'VariableDeclarator' ? user.id : app)?.references ?? [app];
  const [listen, another] = uses.flatMap(use => ast.methodCallOn(use, 'listen') ?? []);
  if (another) return {};
  // `Bun.serve` takes what `listen` would.
  const [first, second] = listen?.arguments ?? (ast.isCall(app) ? app.arguments.slice(0, 1) : []);
  const port = portOf(ast.propertyNamed(first, 'port')?.value ?? first);
  const host = ast.literalText(constantOf(ast.propertyNamed(first, 'host')?.value ?? second));
  return { port, host: host && /^[\w.]+$/.test(host) ? host.replace('0.0.0.0', '127.0.0.1') : undefined };
}

function constantOf(node: Node | undefined): Node | undefined {
  const declaration = bindingOf(node)?.writes.length === 0 ? bindingOf(node)?.declaration : undefined;
  const isNamed = declaration?.type === 'VariableDeclarator' && declaration.id.type === 'Identifier';
  const value = isNamed && declaration.init ? declaration.init : node;
  return value && ast.unwrap(value);
}

/** `3000`, `process.env.PORT || 3000` and the like, through at most a few constants and conversions. */
function portOf(node: Node | undefined, depth = 5): ServedUrl['port'] {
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
