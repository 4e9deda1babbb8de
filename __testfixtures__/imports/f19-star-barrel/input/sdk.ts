export * from '@modelcontextprotocol/sdk/server/mcp.js';
export * from '@modelcontextprotocol/sdk/types.js';
