import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { chat, container, database, wizard } from 'plumbing';

const app = new McpServer({ name: 'lost', version: '1.0.0' });
const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });

const roots = app.server.listRoots.bind(app.server);
export const byAlias = () => roots();
export const byCall = params => app.server.elicitInput.call(app.server, params);
export const handedOut = () => wizard(app.server.elicitInput.bind(app.server));
export const kept = { sample: app.server.createMessage.bind(app.server) };

export const onServer = mcpServer => mcpServer.listRoots();
export const byParams = peer => peer.createMessage({ messages: [], maxTokens: 9 });
export const byMethod = extra => extra.sendRequest({ method: 'roots/list' });
export const lowLevelPing = () => container.get('app').server.ping();
export const onTransport = () => transport.send({ jsonrpc: '2.0', id: 'r', method: 'roots/list' });
export const byCode = () => new McpError(ErrorCode.UrlElicitationRequired, 'Sign in');
export const withFallback = () => (container.get('peer') ?? { elicitInput: () => ({ action: 'cancel' }) }).elicitInput({});
export function takenApart(params) {
  const { elicitInput } = container.get('request');
  return elicitInput(params);
}

export const canAsk = typeof app.server.elicitInput === 'function';
export const lookAlikes = () => [database.ping(), chat.createMessage({ text: 'hi' }), chat.send({ method: 'post' })];

await app.connect(transport);
