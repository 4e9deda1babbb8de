import { vi } from 'vitest';

vi.mock('@modelcontextprotocol/client', () => ({ Client: vi.fn() }));
vi.mock('@modelcontextprotocol/client', () => ({ SSEClientTransport: vi.fn() }));
vi.mock('@modelcontextprotocol/server', () => ({ McpServer: vi.fn() }));
