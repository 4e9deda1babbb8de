// The two Express routes of an SSE server. A third can take 2026-07-28 requests through the guards of both.
import type * as t from '@babel/types';
import { unique } from '../../collections';
import { isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { routesOf } from '../../mcp/serving/request-scope';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  calledMember,
  isCall,
  isFunction,
  isReference,
  methodName,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { textOf } from '../../source/source-file';
import { hasOwnLines } from '../factory';
import { statementFor } from './plain-route';

/** `app.get(path, ...middlewares, handler)`, as a statement of its own. */
export interface Mount {
  statement: Node;
  call: t.CallExpression;
  app: Node;
  path: Node;
  middlewares: Node[];
  handler: Node;
  fn: t.Function;
}

export interface SseRoute {
  stream: Mount;
  messages: Mount;
  /** The call of `handlePostMessage`. */
  handle: Node;
}

const isExpress = ({ flow }: Analysis, app: Node): boolean =>
  flow.knownValuesOf(app).some(value => 'module' in value && /^express$|^@modelcontextprotocol\//.test(value.module));

function mountOf(analysis: Analysis, verb: string, functions: Set<t.Function>): Mount | undefined {
  const { flow } = analysis;
  const mounts = runtimeFiles(analysis)
    .flatMap(file => file.calls)
    .filter(call => call.arguments.length > 1 && flow.functionsOf(call.arguments.at(-1)).some(fn => functions.has(fn)))
    // The route that an earlier run added has the stream's handler too.
    .filter(call => flow.sdkName(call.arguments[1]) !== 'only2026');
  const [call, ...others] = mounts;
  if (call?.type !== 'CallExpression' || others.length > 0 || methodName(call) !== verb) return undefined;
  const [statement, app] = [statementFor(call), calledMember(call)!.object];
  const [path, ...middlewares] = call.arguments;
  const handler = middlewares.pop()!;
  const [fn, ...alternatives] = flow.functionsOf(handler);
  const isPlain = isReference(handler) || isFunction(unwrap(handler));
  if (!statement || !hasOwnLines(statement) || !isReference(app) || !isExpress(analysis, app)) return undefined;
  return isPlain && alternatives.length === 0
    ? { statement, call, app, path: path!, middlewares, handler, fn: fn! }
    : undefined;
}

/** The one call of `handlePostMessage`. */
export function messageCallOf(analysis: Analysis, site: SseSite): Call | undefined {
  const calls = analysis.flow.sdkCalls.filter(
    ({ name, owner }) => name === 'handlePostMessage' && owner === site.value,
  );
  const [handle, ...others] = unique(calls.map(({ node }) => node)).filter(node => !isInTest(analysis, node));
  return isCall(handle) && others.length === 0 ? handle : undefined;
}

export function sseRouteOf(analysis: Analysis, site: SseSite): SseRoute | undefined {
  const handle = messageCallOf(analysis, site);
  const request = handle?.arguments[0];
  const stream = mountOf(analysis, 'get', site.routes);
  const messages = request && mountOf(analysis, 'post', routesOf(analysis, request));
  if (!stream || !messages || parentOf(stream.statement) !== parentOf(messages.statement)) return undefined;
  return textOf(stream.app) === textOf(messages.app) ? { stream, messages, handle: handle! } : undefined;
}
