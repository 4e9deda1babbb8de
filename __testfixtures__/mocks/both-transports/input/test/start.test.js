import { expect, test, vi } from 'vitest';
import { startStdio } from '../src/main.js';

const server = vi.hoisted(() => ({ connect: vi.fn() }));

vi.mock('@modelcontextprotocol/sdk/server/mcp.js', () => ({ McpServer: vi.fn(() => server) }));
vi.mock('@modelcontextprotocol/sdk/server/streamableHttp.js', () => ({ StreamableHTTPServerTransport: vi.fn() }));
vi.mock('@modelcontextprotocol/sdk/server/stdio.js', () => ({ StdioServerTransport: vi.fn() }));

test('connects', async () => {
  await startStdio();
  expect(server.connect).toHaveBeenCalled();
});
