import { expect, test, vi } from 'vitest';
import { App } from '../src/app.js';

// TODO(mcp-v2/test-double): The code now serves through serveStdio, and does not connect a StdioServerTransport itself.
// Give the mock the v2 name and arguments, and update what the test expects of it.
vi.mock('@modelcontextprotocol/server/stdio');

test('is started', async () => {
  const app = new App();
  await app.start();
  expect(app.server).toBeDefined();
});
