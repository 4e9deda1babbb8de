import { WebSocketClientTransport } from '@modelcontextprotocol/sdk/client/websocket.js';
import { expect, test, vi } from 'vitest';

vi.mock('@modelcontextprotocol/sdk/client/websocket.js');

test('is mocked', () => expect(vi.isMockFunction(WebSocketClientTransport)).toBe(true));
