export { McpServer, ProtocolErrorCode as ErrorCode, ProtocolError as Failure } from '@modelcontextprotocol/server';
export { ToolSchema } from '@modelcontextprotocol/core';
export type { Tool } from '@modelcontextprotocol/server';
