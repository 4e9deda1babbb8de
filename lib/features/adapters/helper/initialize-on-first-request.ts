import { isJSONRPCRequest, type Server, type Transport } from '@modelcontextprotocol/server';
import { CALL_METHODS, onQuestionWaits, runHook, runNotificationHandler, waitForHook } from './shared';

/** 2026-07-28 has no handshake, so `oninitialized` runs before the first request is handled. */
export function initializeOnFirstRequest(server: Server, transport: Transport): void {
  runBeforeRequests(server, transport, () => server.oninitialized?.());
}

/** 2026-07-28 has no handshake, so the `notifications/initialized` handler runs before the first request is handled. */
export function notifyInitialized(server: Server, transport: Transport): void {
  runBeforeRequests(server, transport, () => runNotificationHandler(server, 'notifications/initialized'));
}

function runBeforeRequests(server: Server, transport: Transport, hook: () => unknown): void {
  let running: Promise<void> | undefined;
  let readyForCalls: Promise<void> | undefined;
  let readyForOthers: Promise<void> | undefined;
  const asksClient = new Promise<void>(resolve => onQuestionWaits.set(server, resolve));

  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if (!isJSONRPCRequest(message) || message.method === 'server/discover') return deliver?.(message, extra);
    running ??= runHook(server, hook);
    if (CALL_METHODS.includes(message.method)) return deliver?.(message, extra);
    // Only a call can bring the hook an answer, so the others go ahead once it has a question.
    readyForOthers ??= waitForHook(Promise.race([running, asksClient]));
    void readyForOthers.then(() => deliver?.(message, extra));
  };
  for (const method of CALL_METHODS) {
    server.use(method, async (request, ctx, next) => {
      readyForCalls ??= waitForHook(Promise.resolve(running));
      await readyForCalls;
      ctx.mcpReq.signal.throwIfAborted();
      return next(request, ctx);
    });
  }
}
