import {
  CLIENT_INFO_META_KEY,
  isJSONRPCRequest,
  LATEST_PROTOCOL_VERSION,
  PROTOCOL_VERSION_META_KEY,
  Server,
  type InitializeResult,
  type JSONRPCMessage,
  type McpServer,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/**
 * Stands in for `server.connect(stdioTransport)`, and serves that one server to a 2025 or a 2026-07-28 client.
 * A server cannot go back from 2026-07-28, so a double answers `server/discover` and the next request decides.
 */
export async function serveInstance(
  instance: McpServer | Server,
  transport: Transport = new StdioServerTransport(),
): Promise<void> {
  const server = instance instanceof Server ? instance : instance.server;
  const onerror = (error: Error): void => server.onerror?.(error);
  const legacy = laneOver(transport);
  const probe = laneOver(transport);
  const modern = laneOver(transport);
  let chosen: Transport | undefined;
  let introduction: Promise<InitializeResult> | undefined;

  function laneFor(message: JSONRPCMessage): Transport {
    if (chosen || !isJSONRPCRequest(message)) return chosen ?? legacy;
    const meta: Record<string, unknown> = message.params?._meta ?? {};
    const isModern = PROTOCOL_VERSION_META_KEY in meta;
    if (isModern && message.method === 'server/discover') {
      introduction ??= introduce(legacy, meta[CLIENT_INFO_META_KEY]);
      return probe;
    }
    chosen = isModern ? modern : legacy;
    return chosen;
  }

  async function createDouble(): Promise<Server> {
    const { serverInfo, instructions = '' } = await introduction!;
    return new Server(serverInfo, { capabilities: server.getCapabilities(), instructions });
  }

  async function leaveLegacyLane(): Promise<McpServer | Server> {
    await Promise.allSettled([introduction]);
    // The client is still there, so the server's own `onclose` must not run.
    const { onclose } = server;
    delete server.onclose;
    legacy.onclose?.();
    delete legacy.onclose;
    if (onclose) server.onclose = onclose;
    return instance;
  }

  const hooks = { onmessage: transport.onmessage, onerror: transport.onerror, onclose: transport.onclose };
  transport.onmessage = (message, extra) => {
    hooks.onmessage?.(message, extra);
    laneFor(message).onmessage?.(message, extra);
  };
  transport.onerror = error => {
    hooks.onerror?.(error);
    onerror(error);
  };
  transport.onclose = () => {
    hooks.onclose?.();
    for (const lane of [legacy, probe, modern]) lane.onclose?.();
  };
  serveStdio(createDouble, { transport: probe, onerror });
  serveStdio(leaveLegacyLane, { transport: modern, onerror });
  await instance.connect(legacy);
  await transport.start();
}

/** Writes to `transport`, and receives only the messages that are handed to it. */
function laneOver(transport: Transport): Transport {
  return {
    start: () => Promise.resolve(),
    send: (message, options) => transport.send(message, options),
    close: () => transport.close(),
  };
}

/** A server tells its name and instructions only in reply to `initialize`. The client does not see this one. */
function introduce(lane: Transport, clientInfo: unknown = { name: 'unknown', version: '' }): Promise<InitializeResult> {
  const id = 'mcp-compat';
  const { send } = lane;
  return new Promise((resolve, reject) => {
    lane.send = async (message, options) => {
      if ('method' in message || message.id !== id) return send(message, options);
      lane.send = send;
      if ('error' in message) reject(new Error(message.error.message));
      else resolve(message.result as InitializeResult);
    };
    const params = { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities: {}, clientInfo };
    lane.onmessage?.({ jsonrpc: '2.0', id, method: 'initialize', params });
  });
}
