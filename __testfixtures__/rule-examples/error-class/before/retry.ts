import { McpError } from '@modelcontextprotocol/sdk/types.js';

// #region
export function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === 'McpError' && (error as McpError).code === -32001;
}
// #endregion
