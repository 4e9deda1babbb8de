import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport as Http } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import {
  CallToolResultSchema,
  ErrorCode,
  McpError,
  type ResourceTemplate as TemplateInfo,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { IsomorphicHeaders, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

export const parts = { McpServer, ResourceTemplate, StdioServerTransport, Http, SSEServerTransport, McpError };
export const refuse = () => new McpError(ErrorCode.InvalidParams, CallToolResultSchema.description ?? '');
export type Known = Tool | TemplateInfo | IsomorphicHeaders | RequestHandlerExtra<ServerRequest, ServerNotification>;
export { ErrorCode };
