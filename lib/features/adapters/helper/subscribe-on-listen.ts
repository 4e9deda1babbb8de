import { randomUUID } from 'node:crypto';
import {
  isJSONRPCRequest,
  isSpecType,
  specTypeSchemas,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';
import { asIf2025, internalsOf } from './shared';

/** Lets `subscribeOnListen` reach the handlers of two methods that 2026-07-28 does not have. */
export function runSubscribeHandlers(server: Server): void {
  for (const method of ['resources/subscribe', 'resources/unsubscribe']) {
    server.setRequestHandler(
      `mcp-compat/${method}`,
      { params: specTypeSchemas.SubscribeRequestParams },
      (params, ctx) => {
        const request = { jsonrpc: '2.0', id: ctx.mcpReq.id, method, params } as JSONRPCRequest;
        return asIf2025(server, () => internalsOf(server)._getRequestHandler(method)?.(request, ctx)) ?? {};
      },
    );
  }
}

/**
 * The SDK answers `subscriptions/listen` without the server. On this transport the first listener for a URI subscribes
 * to it, and the last one to leave unsubscribes. A listener does not get a URI that the subscribe handler refuses.
 */
export function subscribeOnListen<Wire extends Transport>(transport: Wire): Wire {
  const listens = new Map<unknown, { uris: string[]; _meta: unknown }>();
  const replies = new Map<unknown, (isAccepted: boolean) => void>();
  const isHeard = (uri: string): boolean => [...listens.values()].some(({ uris }) => uris.includes(uri));
  let deliver: Transport['onmessage'];
  let queue = Promise.resolve();

  function call(method: string, uri: string, _meta: unknown): Promise<boolean> {
    const request = { jsonrpc: '2.0', id: randomUUID(), method: `mcp-compat/${method}`, params: { uri, _meta } };
    return new Promise(resolve => {
      replies.set(request.id, resolve);
      deliver?.(request as JSONRPCMessage);
    });
  }

  async function follow(message: JSONRPCMessage): Promise<void> {
    if (isJSONRPCRequest(message) && isSpecType.SubscriptionsListenRequest(message)) {
      const { notifications, _meta } = message.params;
      const uris: string[] = [];
      for (const uri of new Set(notifications.resourceSubscriptions)) {
        if (isHeard(uri) || (await call('resources/subscribe', uri, _meta))) uris.push(uri);
      }
      if (notifications.resourceSubscriptions) notifications.resourceSubscriptions = uris;
      listens.set(message.id, { uris, _meta });
    } else if (isSpecType.CancelledNotification(message)) {
      const ended = listens.get(message.params.requestId);
      listens.delete(message.params.requestId);
      for (const uri of ended?.uris ?? []) if (!isHeard(uri)) await call('resources/unsubscribe', uri, ended?._meta);
    }
    deliver?.(message);
  }

  const start = transport.start.bind(transport);
  const send = transport.send.bind(transport);
  const listenIds = new Set<unknown>();
  transport.start = () => {
    deliver = transport.onmessage;
    transport.onmessage = (message, extra) => {
      if (isJSONRPCRequest(message) && message.method === 'subscriptions/listen') listenIds.add(message.id);
      else if (!isSpecType.CancelledNotification(message) || !listenIds.delete(message.params.requestId)) {
        return deliver?.(message, extra);
      }
      queue = queue.then(() => follow(message)).catch((error: unknown) => transport.onerror?.(error as Error));
    };
    return start();
  };
  transport.send = async (message, options) => {
    if ('method' in message || !replies.has(message.id)) return send(message, options);
    replies.get(message.id)?.('result' in message);
    replies.delete(message.id);
  };
  return transport;
}
