import { McpServer } from '@modelcontextprotocol/server';
import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('takes an id', () => {
  const server = new McpServer({ name: 'post', version: '1.0.0' });
  const shapes: unknown[] = [];
  server.registerTool = vi.fn((_name: string, config: { inputSchema?: Record<string, unknown> }) => {
    shapes.push(config.inputSchema?.shape);
  }) as never;
  addTools(server);
  expect(shapes[0]).toHaveProperty('id');
});

it('describes itself', () => {
  const server = { registerTool: vi.fn() };
  addTools(server as unknown as McpServer);
  const config = server.registerTool.mock.calls[0]![1];
  expect(config.description).toBe('Weigh a parcel');
  expect(config.inputSchema.shape.id).toBeDefined();
});
