import type { McpServer } from '@modelcontextprotocol/server';
import { beforeEach, expect, test, vi, type Mock } from 'vitest';
import { addTools } from '../src/tools.js';

let server: McpServer;

beforeEach(() => {
  server = { registerTool: vi.fn() } as unknown as McpServer;
  addTools(server);
});

const callFor = (wanted: string) => (server.registerTool as Mock).mock.calls.find(([name]) => name === wanted)!;

test('is registered', () => {
  expect(server.registerTool).toHaveBeenCalledTimes(1);
  expect(server.registerTool).toHaveBeenCalledWith(
    'echo',
    expect.objectContaining({ description: 'Say it again' }),
    expect.any(Function),
  );
});

test('is described', () => {
  const [, { description, inputSchema: { shape: schema } }] = callFor('echo');
  expect([description, Object.keys(schema)]).toEqual(['Say it again', ['text']]);
  expect(callFor('echo')[1].description).toBe('Say it again');
});

test('answers', async () => {
  const [, , handler] = callFor('echo');
  expect(await handler({ text: 'hi' })).toEqual(await callFor('echo')[2]({ text: 'hi' }));
});

test('can be captured', () => {
  const handlers = new Map<string, unknown>();
  const tool = (name: string, _config: unknown, handler: unknown) => handlers.set(name, handler);
  addTools({ registerTool: tool } as unknown as McpServer);
  expect(handlers.get('echo')).toBeTypeOf('function');
});
