import { randomUUID } from 'node:crypto';
import {
  isJSONRPCRequest,
  LATEST_PROTOCOL_VERSION,
  ProtocolErrorCode,
  Server,
  type InputRequest,
  type JSONRPCMessage,
  type Result,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server';

/** One run of a handler, across all the requests that it takes. */
export class RunningCall {
  readonly questions = new Map<string, { request: InputRequest; answer: (result: unknown) => void }>();
  readonly outcome: Promise<Result>;
  readonly signal: AbortSignal;
  readonly cancel: (reason: unknown) => void;
  isOver = false;
  wake = (): void => undefined;
  #progressToken: unknown;

  constructor(ctx: ServerContext, run: (call: RunningCall, mcpReq: ServerContext['mcpReq']) => Promise<Result>) {
    const controller = new AbortController();
    this.signal = controller.signal;
    this.cancel = reason => controller.abort(reason);
    const notify: ServerContext['mcpReq']['notify'] = async message => {
      if (message.method !== 'notifications/progress') return ctx.mcpReq.notify(message);
      // Each retry has a token of its own, and between two of them there is none.
      const params = { ...message.params, progressToken: this.#progressToken };
      if (params.progressToken !== undefined) await ctx.mcpReq.notify({ ...message, params });
    };
    this.outcome = run(this, { ...ctx.mcpReq, signal: this.signal, notify });
    void Promise.allSettled([this.outcome]).then(() => {
      this.isOver = true;
      this.wake();
    });
  }

  /** Takes the answers that a request brings. Gives the questions that are open next, or nothing once the call ends. */
  async nextQuestions({ mcpReq }: ServerContext): Promise<Record<string, InputRequest> | undefined> {
    const cancel = (): void => {
      this.cancel(mcpReq.signal.reason);
      this.wake();
    };
    if (mcpReq.signal.aborted) cancel();
    mcpReq.signal.addEventListener('abort', cancel);
    this.#progressToken = mcpReq._meta?.progressToken;
    for (const [key, result] of Object.entries(mcpReq.inputResponses ?? {})) this.questions.get(key)?.answer(result);

    const isBusy = (): boolean => !this.isOver && !this.signal.aborted && this.questions.size === 0;
    do {
      if (isBusy()) {
        await new Promise<void>(resolve => {
          this.wake = resolve;
        });
      }
      // Questions that are asked together go out together.
      await new Promise(resolve => setImmediate(resolve));
    } while (isBusy());
    this.#progressToken = undefined;
    if (this.signal.aborted || this.questions.size === 0) return undefined;
    return Object.fromEntries([...this.questions].map(([key, { request }]) => [key, request]));
  }
}

/** A 2025 double of the server does the asking, so capability checks, validation and timeouts are the SDK's own. */
export async function askThroughDouble(
  server: Server,
  call: RunningCall,
  ask: (double: Server) => Promise<unknown>,
): Promise<unknown> {
  const key = randomUUID();
  const info = { name: 'mcp-compat', version: '1' };
  const capabilities = server.getClientCapabilities() ?? {};
  const offered: Record<string, unknown> = {
    'elicitation/create': capabilities.elicitation,
    'sampling/createMessage': capabilities.sampling,
    'roots/list': capabilities.roots,
  };
  const receive = (message: object): void => wire.onmessage?.({ jsonrpc: '2.0', ...message } as JSONRPCMessage);
  const close = (): void => wire.onclose?.();
  let onInitialized = (): void => undefined;
  function take(message: JSONRPCMessage): void {
    if (!isJSONRPCRequest(message)) {
      onInitialized();
      return;
    }
    const { id, method, params } = message;
    if (offered[method]) {
      const request = { method, params } as InputRequest;
      call.questions.set(key, { request, answer: result => receive({ id, result }) });
      call.wake();
    } else {
      receive({ id, error: { code: ProtocolErrorCode.MethodNotFound, message: 'Method not found' } });
    }
  }
  const wire: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(close()),
    send: message => Promise.resolve(take(message)),
  };
  const double = new Server(info);
  await double.connect(wire);
  const params = { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities, clientInfo: info };
  await new Promise<void>(resolve => {
    onInitialized = resolve;
    receive({ id: 0, method: 'initialize', params });
  });
  call.signal.throwIfAborted();
  call.signal.addEventListener('abort', close);
  try {
    return await ask(double);
  } finally {
    call.signal.removeEventListener('abort', close);
    call.questions.delete(key);
  }
}
