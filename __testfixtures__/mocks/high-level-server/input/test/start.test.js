import { expect, test, vi } from 'vitest';

const server = vi.hoisted(() => ({ tool: vi.fn(), connect: vi.fn() }));

vi.mock('@modelcontextprotocol/sdk/server/mcp.js', () => ({ McpServer: vi.fn(() => server) }));
vi.mock('@modelcontextprotocol/sdk/server/stdio.js', () => ({ StdioServerTransport: vi.fn() }));
vi.mock('ai', () => ({ tool: vi.fn() }));

test('connects', async () => {
  await import('../src/main.js');
  expect(server.connect).toHaveBeenCalled();
});
