export * from '@modelcontextprotocol/server';
export { ProtocolErrorCode as ErrorCode, ProtocolError as McpError } from '@modelcontextprotocol/server';
export { ToolSchema } from '@modelcontextprotocol/core';
