import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('adds one tool of each kind', () => {
  const server = new McpServer({ name: 'till', version: '1.0.0' });
  const plain = vi.spyOn(server, 'tool');
  const configured = vi.spyOn(server, 'registerTool');
  addTools(server);
  expect(plain).toHaveBeenCalledTimes(1);
  expect(configured).toHaveBeenCalledTimes(1);
});
