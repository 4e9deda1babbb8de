import {
  LATEST_PROTOCOL_VERSION,
  type JSONRPCRequest,
  type Result,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';

export type RawHandler = (request: JSONRPCRequest, ctx: ServerContext) => Promise<Result>;

/** What the SDK's server keeps private. */
interface Internals {
  _negotiatedProtocolVersion: string | undefined;
  _notificationHandlers: Map<string, (notification: { method: string }, codec: unknown) => unknown>;
  _wireCodec(): unknown;
  _getRequestHandler(method: string): RawHandler | undefined;
  _invokeInputRequiredCapableHandler(method: string, handler: RawHandler, ...rest: unknown[]): unknown;
}

export function internalsOf(server: Server): Internals {
  return server as unknown as Internals;
}

/** The requests whose reply can hold a question for the client. */
export const CALL_METHODS = ['tools/call', 'prompts/get', 'resources/read'];

/** Called when a server's question has to wait for the next call. */
export const onQuestionWaits = new WeakMap<Server, () => void>();

/** Starts a hook that no request waited for in 2025. What it throws goes to `onerror`, as it did there. */
export async function runHook(server: Server, hook: () => unknown): Promise<void> {
  try {
    await hook();
  } catch (cause) {
    server.onerror?.(cause instanceof Error ? cause : new Error(String(cause)));
  }
}

/** A hook may never end, or may end before work that it started. So this has an upper limit, and a lower one. */
export async function waitForHook(hook: Promise<unknown>): Promise<void> {
  await Promise.race([hook, new Promise(resolve => setTimeout(resolve, 10_000).unref())]);
  await new Promise(resolve => setTimeout(resolve, 100));
}

/** Takes the server's own requests for which `send` returns a promise. */
export function takeRequests(
  server: Server,
  send: (request: { method: string }, rest: unknown[]) => Promise<unknown> | undefined,
): void {
  const original = server.request.bind(server);
  const request = (message: { method: string }, ...rest: unknown[]): unknown =>
    send(message, rest) ?? Reflect.apply(original, server, [message, ...rest]);
  Object.assign(server, { request });
}

/** The SDK has no public way to run a handler that only 2025 has. It picks the era by this field, before it awaits. */
export function asIf2025<Value>(server: Server, run: () => Value): Value {
  const internals = internalsOf(server);
  const version = internals._negotiatedProtocolVersion;
  internals._negotiatedProtocolVersion = LATEST_PROTOCOL_VERSION;
  try {
    return run();
  } finally {
    internals._negotiatedProtocolVersion = version;
  }
}

export function runNotificationHandler(server: Server, method: string): unknown {
  const internals = internalsOf(server);
  const codec = asIf2025(server, () => internals._wireCodec());
  return internals._notificationHandlers.get(method)?.({ method }, codec);
}
