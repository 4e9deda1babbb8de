import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
// @ts-expect-error the resolver is too old for this path
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  // What handlers throw.
  McpError,
  ToolSchema, // for tests
  /* the codes */ ErrorCode,
} from '@modelcontextprotocol/sdk/types.js'; // eslint-disable-line import/extensions

export const parts = [McpServer, Server, McpError, ToolSchema, ErrorCode];
