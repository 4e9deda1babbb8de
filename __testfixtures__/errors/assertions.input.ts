import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { callMissing, callSlowly } from './calls.js';

test('times out', async () => {
  const error = await callSlowly().catch(caught => caught);
  expect(error).toBeInstanceOf(McpError);
  expect(error).toMatchObject({ code: ErrorCode.RequestTimeout });
});

test('is refused', async () => {
  await expect(callMissing()).rejects.toThrow(McpError);
});
