import { expect, test, vi } from 'vitest';
import { addTools } from '../src/main.js';

test('adds ping', () => {
  // TODO(mcp-v2/test-double): The code now calls registerTool(name, config, handler) instead of tool().
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  const server = { tool: vi.fn() };
  addTools(server);
  // TODO(mcp-v2/test-double): The code now calls registerTool(name, config, handler) instead of tool().
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  expect(server.tool.mock.calls).toMatchSnapshot();
});
