import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { chat, container, database, wizard } from 'plumbing';

const app = new McpServer({ name: 'lost', version: '1.0.0' });
const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });

const roots = app.server.listRoots.bind(app.server);
// TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const byAlias = () => roots();
// TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const byCall = params => app.server.elicitInput.call(app.server, params);
// TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const handedOut = () => wizard(app.server.elicitInput.bind(app.server));
// TODO(mcp-v2/client-request): createMessage sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const kept = { sample: app.server.createMessage.bind(app.server) };

// TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const onServer = mcpServer => mcpServer.listRoots();
// TODO(mcp-v2/client-request): createMessage sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const byParams = peer => peer.createMessage({ messages: [], maxTokens: 9 });
// TODO(mcp-v2/client-request): roots/list sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const byMethod = extra => extra.sendRequest({ method: 'roots/list' });
// TODO(mcp-v2/client-request): ping sends a request to the client, which 2026-07-28 does not allow.
// Remove the ping, or waive this TODO if a failed one does no harm.
export const lowLevelPing = () => container.get('app').server.ping();
// TODO(mcp-v2/client-request): roots/list sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const onTransport = () => transport.send({ jsonrpc: '2.0', id: 'r', method: 'roots/list' });
// TODO(mcp-v2/client-request): A 2026-07-28 client gets this request to open a URL as an internal error.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const byCode = () => new McpError(ErrorCode.UrlElicitationRequired, 'Sign in');
// TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
export const withFallback = () => (container.get('peer') ?? { elicitInput: () => ({ action: 'cancel' }) }).elicitInput({});
export function takenApart(params) {
  const { elicitInput } = container.get('request');
  // TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  return elicitInput(params);
}

export const canAsk = typeof app.server.elicitInput === 'function';
export const lookAlikes = () => [database.ping(), chat.createMessage({ text: 'hi' }), chat.send({ method: 'post' })];

await app.connect(transport);
