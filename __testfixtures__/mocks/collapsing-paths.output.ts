import { vi } from 'vitest';

vi.mock('@modelcontextprotocol/client', async (importOriginal) => ({
  ...(await importOriginal<typeof import('@modelcontextprotocol/client')>()),
  Client: vi.fn(() => ({
    connect: vi.fn(),
  })),
  // Never opens a socket.
  SSEClientTransport: vi.fn(),
  StreamableHTTPClientTransport: vi.fn(),
  SdkHttpError: class extends Error {},
}));

vi.mock('@modelcontextprotocol/client/stdio', () => ({ StdioClientTransport: vi.fn() }));
vi.mock('node:fs');
