import type { ServerContext } from '@modelcontextprotocol/server';
import { expect, test, vi } from 'vitest';
import { addTools, announce, type Extra } from '../src/tools.js';

test('announces', async () => {
  const double = {
    mcpReq: {
      _meta: { progressToken: 1 },
      notify: vi.fn(),
    },
    http: { req: new Request('http://localhost/', { headers: { 'x-team': 'blue' } }) },
  };
  await announce(double as unknown as Extra);
  expect(double.mcpReq.notify).toHaveBeenCalled();
});

test('stays quiet without a token', () => announce({ mcpReq: {} } as Extra));

const base = (): Extra => ({
  mcpReq: {
    signal: new AbortController().signal,
    id: 1,
    notify: vi.fn(),
    send: vi.fn(),
  } as unknown as ServerContext['mcpReq'],
});
const doubleWith = (overrides: Partial<Extra>, requestId?: string): Extra => ({
  ...base(),
  ...overrides,
  mcpReq: {
    ...base().mcpReq,
    ...(requestId ? { id: requestId } : {}),
    ...overrides.mcpReq,
  },
});

test('takes overrides', async () => {
  const double = doubleWith({ mcpReq: { _meta: { progressToken: 2 } } as ServerContext['mcpReq'] }, 'second');
  await announce(double);
  expect(double.mcpReq.notify).toHaveBeenCalled();
  expect(double.mcpReq.id).toBe('second');
});

test('names the caller', async () => {
  const registerTool = vi.fn();
  addTools({ registerTool } as never);
  const handler = registerTool.mock.calls[0]![2];
  expect(await handler({ http: { authInfo: { clientId: 'ada' } } })).toEqual({
    content: [{ type: 'text', text: 'ada' }],
  });
});
