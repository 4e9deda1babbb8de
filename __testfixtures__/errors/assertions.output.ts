import { McpError } from '@modelcontextprotocol/sdk/types.js';
import { SdkError, SdkErrorCode } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { callMissing, callSlowly } from './calls.js';

test('times out', async () => {
  const error = await callSlowly().catch(caught => caught);
  expect(error).toBeInstanceOf(SdkError);
  expect(error).toMatchObject({ code: SdkErrorCode.RequestTimeout });
});

test('is refused', async () => {
  await expect(callMissing()).rejects.toThrow(McpError);
});
