import { ErrorCode, McpError, McpServer, ToolSchema, type Tool } from './sdk.js';

export const server = new McpServer({ name: 'a', version: '1' });
export const refuse = () => new McpError(ErrorCode.InvalidParams, 'no');
export const parse = (value: unknown): Tool => ToolSchema.parse(value);
