import { expect, test, vi } from 'vitest';
import { startStdio } from '../src/main.js';

const server = vi.hoisted(() => ({ connect: vi.fn() }));

vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  McpServer: vi.fn(() => server),
}));
vi.mock('@modelcontextprotocol/node', async (importOriginal) => ({
  ...(await importOriginal()),
  // TODO(mcp-v2/test-double): The code now serves through toNodeHandler, and does not connect a NodeStreamableHTTPServerTransport itself.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  NodeStreamableHTTPServerTransport: vi.fn(),
}));
vi.mock('@modelcontextprotocol/server/stdio', async (importOriginal) => ({
  ...(await importOriginal()),
  // TODO(mcp-v2/test-double): The code now serves through serveStdio, and does not connect a StdioServerTransport itself.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  StdioServerTransport: vi.fn(),
}));

test('connects', async () => {
  await startStdio();
  // TODO(mcp-v2/test-double): The code now serves through toNodeHandler or serveStdio, and does not connect a transport itself.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  expect(server.connect).toHaveBeenCalled();
});
