import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type JSONRPCRequest,
  type Result,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { askThroughDouble, RunningCall } from './running-call';
import { CALL_METHODS, onQuestionWaits, takeRequests } from './shared';

/**
 * Keeps `elicitInput`, `createMessage` and `listRoots` working. The handler waits in memory while its question goes out
 * as an `input_required` result, and goes on when the client retries, so no code runs twice. A question from outside
 * any call goes out with the next one. For stdio only: over HTTP the retry may reach another process.
 */
export function resumeOnRetry(server: Server): void {
  const maxWaiting = 1000;
  const current = new AsyncLocalStorage<RunningCall>();
  const open = new Set<RunningCall>();
  const parked = new Map<string, { call: RunningCall; origin: unknown }>();
  const backlog: ((call: RunningCall) => Promise<void>)[] = [];
  const askBacklog = (call: RunningCall): Promise<unknown> => Promise.all(backlog.splice(0).map(send => send(call)));

  async function ask(method: 'elicitInput' | 'createMessage' | 'request', args: unknown[]): Promise<unknown> {
    const askIn = (call: RunningCall): Promise<unknown> =>
      askThroughDouble(
        server,
        call,
        double => Reflect.apply(double[method].bind(double), double, args) as Promise<unknown>,
      );
    const own = current.getStore();
    const call = own && !own.isOver ? own : [...open].pop();
    if (call) return askIn(call);
    if (backlog.length >= maxWaiting) throw new Error('Too many questions are waiting for a call');
    onQuestionWaits.get(server)?.();
    return new Promise((resolve, reject) => backlog.push(next => askIn(next).then(resolve, reject)));
  }
  const send = (...args: unknown[]): unknown => Reflect.apply(server.request.bind(server), server, args);
  takeRequests(server, (request, rest) =>
    /^(elicitation\/create|sampling\/createMessage|roots\/list)$/.test(request.method)
      ? ask('request', [request, ...rest])
      : Promise.reject(new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found')),
  );
  Object.assign(server, {
    elicitInput: (...args: unknown[]) => ask('elicitInput', args),
    createMessage: (...args: unknown[]) => ask('createMessage', args),
    listRoots: (params: unknown, options: unknown) => send({ method: 'roots/list', params }, options),
  });

  async function reply(call: RunningCall, origin: unknown, ctx: ServerContext): Promise<Result> {
    open.add(call);
    const inputRequests = await call.nextQuestions(ctx);
    open.delete(call);
    if (!inputRequests) return call.outcome;
    const requestState = `mcp-compat/${randomUUID()}`;
    parked.set(requestState, { call, origin });
    // A client does not say when it gives up, so the call that has waited longest makes room.
    for (const [state, oldest] of parked) {
      if (parked.size <= maxWaiting) break;
      parked.delete(state);
      oldest.call.cancel(new Error('The client did not retry'));
    }
    return inputRequired({ inputRequests, requestState });
  }

  for (const method of CALL_METHODS) {
    server.use(method, (request, ctx, next) => {
      const [state, origin] = [ctx.mcpReq.requestState(), originOf(request)];
      if (typeof state !== 'string' || !state.startsWith('mcp-compat/')) {
        const call = new RunningCall(ctx, async (self, mcpReq) => {
          await askBacklog(self);
          return current.run(self, next, request, { ...ctx, mcpReq: Object.assign(mcpReq, { send }) });
        });
        return reply(call, origin, ctx);
      }
      const waiting = parked.get(state);
      if (!waiting || !isDeepStrictEqual(waiting.origin, origin)) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid or expired requestState');
      }
      parked.delete(state);
      void askBacklog(waiting.call);
      return reply(waiting.call, origin, ctx);
    });
  }
}

/** What a retry has to repeat. It is a copy, since the handler may change its arguments. */
function originOf({ method, params }: JSONRPCRequest): unknown {
  const { name, uri, arguments: args }: Record<string, unknown> = params ?? {};
  return JSON.parse(JSON.stringify([method, name, uri, args]));
}
