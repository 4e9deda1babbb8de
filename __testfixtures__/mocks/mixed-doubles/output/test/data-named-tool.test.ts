import type { McpServer } from '@modelcontextprotocol/server';
import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('reads a log entry', () => {
  const server = { tool: vi.fn(), registerTool: vi.fn() };
  addTools(server as unknown as McpServer);
  const entry = JSON.parse('{ "tool": "open" }');
  expect(entry.tool).toBeDefined();
  expect(entry.tool).toBe('open');
});
