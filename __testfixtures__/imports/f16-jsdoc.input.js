/** @import { McpError, ToolSchema as Schema } from '@modelcontextprotocol/sdk/types.js' */
/** @typedef {import('@modelcontextprotocol/sdk/shared/protocol.js').RequestHandlerExtra<any, any>} Extra */

/**
 * @param {import("@modelcontextprotocol/sdk/server/mcp.js").McpServer} server
 * @param {McpError} error
 */
export function report(server, error) {
  return [server, error];
}
