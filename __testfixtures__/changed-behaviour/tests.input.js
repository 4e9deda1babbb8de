import { McpServer } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { connect } from './connect.js';

const server = new McpServer({ name: 'desk', version: '1.0.0' });
server.registerTool('fail', {}, () => ({ content: [], isError: true }));
server.registerPrompt('greet', {}, () => ({ messages: [] }));
const client = await connect(server);

test('an unknown tool', async () => {
  const result = await client.callTool({ name: 'no_such_tool' });
  expect(result.isError).toBe(true);
});

test('a failing tool', async () => {
  const result = await client.callTool({ name: 'fail' });
  expect(result.isError).toBe(true);
});

test('internals', async () => {
  expect(Object.keys(server._registeredTools)).toEqual(['fail']);
  expect(await server._registeredPrompts.greet.callback({})).toEqual({ messages: [] });
  const call = server.server._requestHandlers.get('tools/call');
  await call({ method: 'tools/call', params: { name: 'fail' } }, {});
  await server.server._requestHandlers.get('tools/list')({ method: 'tools/list' });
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
  const unknown = await post({ jsonrpc: '2.0', id: 2, method: 'tools/call', params: { name: 'no_such_tool' } });
  expect([known.result.isError, unknown.result.isError]).toEqual([true, true]);
});
