/** @import { ProtocolError as McpError } from '@modelcontextprotocol/server'
 * @import { ToolSchema as Schema } from '@modelcontextprotocol/core' */
/** @typedef {import('@modelcontextprotocol/server').ServerContext} Extra */

/**
 * @param {import("@modelcontextprotocol/server").McpServer} server
 * @param {McpError} error
 */
export function report(server, error) {
  return [server, error];
}
