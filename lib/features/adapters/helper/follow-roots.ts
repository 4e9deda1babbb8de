import {
  inputRequired,
  isSpecType,
  ProtocolError,
  ProtocolErrorCode,
  type ListRootsResult,
  type Server,
} from '@modelcontextprotocol/server';
import { CALL_METHODS, onQuestionWaits, runHook, runNotificationHandler, takeRequests, waitForHook } from './shared';

/**
 * A 2026-07-28 client does not say when its roots change, so each call fetches them first, and `listRoots` answers
 * with those. If they differ, the call waits for the `notifications/roots/list_changed` handler.
 */
export function followRoots(server: Server): void {
  const key = 'mcp-compat/roots';
  const waiting: (() => void)[] = [];
  let known: ListRootsResult | undefined;
  let applied = Promise.resolve();

  async function listRoots(): Promise<ListRootsResult> {
    if (!server.getClientCapabilities()?.roots) {
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
    }
    if (!known) {
      onQuestionWaits.get(server)?.();
      await new Promise<void>(resolve => waiting.push(resolve));
    }
    return JSON.parse(JSON.stringify(known)) as ListRootsResult;
  }
  server.listRoots = listRoots;
  takeRequests(server, ({ method }) => (method === 'roots/list' ? listRoots() : undefined));

  function learn(roots: ListRootsResult): void {
    if (JSON.stringify(roots.roots) === JSON.stringify(known?.roots)) return;
    known = roots;
    const askers = waiting.splice(0);
    for (const resume of askers) resume();
    const changed = (): unknown =>
      askers.length > 0 || runNotificationHandler(server, 'notifications/roots/list_changed');
    applied = applied.then(() => waitForHook(runHook(server, changed)));
  }

  for (const method of CALL_METHODS) {
    server.use(method, async (request, ctx, next) => {
      if (!server.getClientCapabilities()?.roots) return next(request, ctx);
      const { inputResponses, requestState, signal } = ctx.mcpReq;
      const answer = inputResponses?.[key];
      const answersAnother = known && (inputResponses !== undefined || requestState() !== undefined);
      if (isSpecType.ListRootsResult(answer)) learn(answer);
      else if (answer) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid result for roots/list');
      else if (!answersAnother) return inputRequired({ inputRequests: { [key]: inputRequired.listRoots() } });
      await applied;
      signal.throwIfAborted();
      return next(request, ctx);
    });
  }
}
