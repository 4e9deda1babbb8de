import { expect, test, vi } from 'vitest';
import { addTools, announce, type Extra } from '../src/tools.js';

test('announces', async () => {
  const double = {
    _meta: { progressToken: 1 },
    requestInfo: { headers: { 'x-team': 'blue' } },
    sendNotification: vi.fn(),
  };
  await announce(double as unknown as Extra);
  expect(double.sendNotification).toHaveBeenCalled();
});

test('stays quiet without a token', () => announce({} as Extra));

const base = (): Extra => ({
  signal: new AbortController().signal,
  requestId: 1,
  sendNotification: vi.fn(),
  sendRequest: vi.fn(),
});
const doubleWith = (overrides: Partial<Extra>, requestId?: string): Extra => ({
  ...base(),
  ...(requestId ? { requestId } : {}),
  ...overrides,
});

test('takes overrides', async () => {
  const double = doubleWith({ _meta: { progressToken: 2 } }, 'second');
  await announce(double);
  expect(double.sendNotification).toHaveBeenCalled();
  expect(double.requestId).toBe('second');
});

test('names the caller', async () => {
  const registerTool = vi.fn();
  addTools({ registerTool } as never);
  const handler = registerTool.mock.calls[0]![2];
  expect(await handler({ authInfo: { clientId: 'ada' } })).toEqual({ content: [{ type: 'text', text: 'ada' }] });
});
