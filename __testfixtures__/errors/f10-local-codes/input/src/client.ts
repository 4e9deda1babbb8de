import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';

const RETRIED = [ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed];

export async function nested(client: Client) {
  try {
    await client.ping();
  } catch (error) {
    if (error instanceof McpError) {
      if (error.code === ErrorCode.RequestTimeout) return 'slow';
    }
    if (error instanceof McpError && error.code === ErrorCode.MethodNotFound) return 'old';
    if (error instanceof McpError && RETRIED.includes(error.code)) return 'again';
  }
}

export function describe(error: unknown) {
  if (!(error instanceof McpError)) return 'other';
  switch (error.code) {
    case ErrorCode.ConnectionClosed:
      return 'closed';
    case ErrorCode.InvalidParams:
      return 'invalid';
    default:
      return `failed with ${error.code}`;
  }
}

export async function bare(client: Client) {
  try {
    await client.listTools();
  } catch (error) {
    if (error instanceof McpError) console.error(error.code, error.message);
    else throw error;
  }
}

export const isSlow = (error: unknown) => (error as McpError).code === ErrorCode.RequestTimeout;

export function giveUp(): never {
  throw new McpError(ErrorCode.RequestTimeout, 'Gave up');
}
