import { expect, test, vi } from 'vitest';

const server = vi.hoisted(() => ({ registerTool: vi.fn(), connect: vi.fn() }));

vi.mock('@modelcontextprotocol/server', async (importOriginal) => ({
  ...(await importOriginal()),
  McpServer: vi.fn(() => server),
}));
vi.mock('@modelcontextprotocol/server/stdio', async (importOriginal) => ({
  ...(await importOriginal()),
  // TODO(mcp-v2/test-double): The code now serves through serveStdio, and does not connect a StdioServerTransport itself.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  StdioServerTransport: vi.fn(),
}));
vi.mock('ai', () => ({ tool: vi.fn() }));

test('connects', async () => {
  await import('../src/main.js');
  // TODO(mcp-v2/test-double): The code now serves through serveStdio, and does not connect a StdioServerTransport itself.
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  expect(server.connect).toHaveBeenCalled();
});
