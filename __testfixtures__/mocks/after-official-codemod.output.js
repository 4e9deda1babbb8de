import { vi } from 'vitest';

vi.mock('@modelcontextprotocol/client', async (importOriginal) => ({
  ...(await importOriginal()),
  Client: vi.fn(),
  SSEClientTransport: vi.fn(),
}));
vi.mock('@modelcontextprotocol/server', () => ({ McpServer: vi.fn() }));
