import { expect, test, vi } from 'vitest';
import { start } from '../src/start.js';

const registerTool = vi.hoisted(() => vi.fn());
vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  McpServer: class {
    registerTool = registerTool;
    connect() {}
  },
}));

test('it has one tool', async () => {
  expect(await start()).toBeDefined();
  expect(registerTool).toHaveBeenCalledOnce();
});
