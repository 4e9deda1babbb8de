import { McpServer } from '@modelcontextprotocol/server';
import { expect, it, vi } from 'vitest';
import { addTools } from '../src/tools.js';

it('adds one tool of each kind', () => {
  const server = new McpServer({ name: 'till', version: '1.0.0' });
  // TODO(mcp-v2/test-double): What went through tool() now reaches the double of registerTool(), beside its own calls.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  const plain = vi.spyOn(server, 'tool');
  const configured = vi.spyOn(server, 'registerTool');
  addTools(server);
  expect(plain).toHaveBeenCalledTimes(1);
  expect(configured).toHaveBeenCalledTimes(1);
});
