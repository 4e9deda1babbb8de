import {
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  ResourceTemplate,
  type ResourceTemplateType as TemplateInfo,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { NodeStreamableHTTPServerTransport as Http } from '@modelcontextprotocol/node';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import { CallToolResultSchema } from '@modelcontextprotocol/core';

export const parts = {
  McpServer,
  ResourceTemplate,
  StdioServerTransport,
  Http,
  SSEServerTransport,
  McpError: ProtocolError,
};
export const refuse = () => new ProtocolError(ProtocolErrorCode.InvalidParams, CallToolResultSchema.description ?? '');
export type Known = Tool | TemplateInfo | Record<string, string | string[] | undefined> | ServerContext;
export { ProtocolErrorCode as ErrorCode };
