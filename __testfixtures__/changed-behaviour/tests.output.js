import { McpServer } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { connect } from './connect.js';

const server = new McpServer({ name: 'desk', version: '1.0.0' });
server.registerTool('fail', {}, () => ({ content: [], isError: true }));
server.registerPrompt('greet', {}, () => ({ messages: [] }));
const client = await connect(server);

test('an unknown tool', async () => {
  // TODO(mcp-v2/changed-behaviour): v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.
  // Expect the call to reject with a ProtocolError whose code is -32602.
  const result = await client.callTool({ name: 'no_such_tool' });
  expect(result.isError).toBe(true);
});

test('a failing tool', async () => {
  const result = await client.callTool({ name: 'fail' });
  expect(result.isError).toBe(true);
});

test('internals', async () => {
  expect(Object.keys(server._registeredTools)).toEqual(['fail']);
  // TODO(mcp-v2/changed-behaviour): A registered tool or prompt has a `handler` in v2, and it takes the v2 context.
  // Use the public API, or check this against v2 and waive this TODO.
  expect(await server._registeredPrompts.greet.callback({})).toEqual({ messages: [] });
  // TODO(mcp-v2/changed-behaviour): A handler taken from _requestHandlers throws in v2 unless it gets a full v2 context.
  // Use the public API, or check this against v2 and waive this TODO.
  const call = server.server._requestHandlers.get('tools/call');
  await call({ method: 'tools/call', params: { name: 'fail' } }, {});
  await server.server._requestHandlers.get('tools/list')({ method: 'tools/list' });
  // TODO(mcp-v2/changed-behaviour): v2 does not have the private member _cachedToolOutputValidators.
  // Use the public API, or check this against v2 and waive this TODO.
  client._cachedToolOutputValidators.clear();
});

test('an unknown tool, by hand', async () => {
  const post = async message => {
    try {
      return await (await fetch(process.env.DESK_URL, { method: 'POST', body: JSON.stringify(message) })).json();
    } catch {
      return {};
    }
  };
  const known = await post({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'fail' } });
  // TODO(mcp-v2/changed-behaviour): v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.
  // Expect a JSON-RPC error whose code is -32602, and no result.
  const unknown = await post({ jsonrpc: '2.0', id: 2, method: 'tools/call', params: { name: 'no_such_tool' } });
  expect([known.result.isError, unknown.result.isError]).toEqual([true, true]);
});
