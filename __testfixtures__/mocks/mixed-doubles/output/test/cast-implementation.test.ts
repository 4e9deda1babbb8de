import { McpServer } from '@modelcontextprotocol/server';
import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('adds a tool that opens the till', () => {
  const server = new McpServer({ name: 'till', version: '1.0.0' });
  const names: unknown[] = [];
  vi.spyOn(server, 'registerTool').mockImplementation(((...args: unknown[]) => {
    names.push(args[0]);
  }) as never);
  addTools(server);
  expect(names).toContain('open');
});
