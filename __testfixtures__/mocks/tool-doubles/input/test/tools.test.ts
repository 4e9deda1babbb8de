import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { beforeEach, expect, test, vi, type Mock } from 'vitest';
import { addTools } from '../src/tools.js';

let server: McpServer;

beforeEach(() => {
  server = { tool: vi.fn() } as unknown as McpServer;
  addTools(server);
});

const callFor = (wanted: string) => (server.tool as Mock).mock.calls.find(([name]) => name === wanted)!;

test('is registered', () => {
  expect(server.tool).toHaveBeenCalledTimes(1);
  expect(server.tool).toHaveBeenCalledWith('echo', 'Say it again', expect.any(Object), expect.any(Function));
});

test('is described', () => {
  const [, description, schema] = callFor('echo');
  expect([description, Object.keys(schema)]).toEqual(['Say it again', ['text']]);
  expect(callFor('echo')[1]).toBe('Say it again');
});

test('answers', async () => {
  const [, , , handler] = callFor('echo');
  expect(await handler({ text: 'hi' })).toEqual(await callFor('echo')[3]({ text: 'hi' }));
});

test('can be captured', () => {
  const handlers = new Map<string, unknown>();
  const tool = (name: string, _description: string, _schema: object, handler: unknown) => handlers.set(name, handler);
  addTools({ tool } as unknown as McpServer);
  expect(handlers.get('echo')).toBeTypeOf('function');
});
