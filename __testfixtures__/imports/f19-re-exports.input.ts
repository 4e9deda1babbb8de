export { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
export { ErrorCode, McpError as Failure, ToolSchema } from '@modelcontextprotocol/sdk/types.js';
export type { Tool } from '@modelcontextprotocol/sdk/types.js';
