import {
  // What handlers throw.
  ProtocolError,
  // for tests
  /* the codes */
  ProtocolErrorCode,
  McpServer,
  // the resolver is too old for this path
  Server,
} from '@modelcontextprotocol/server'; // eslint-disable-line import/extensions
import { ToolSchema } from '@modelcontextprotocol/core';

export const parts = [McpServer, Server, ProtocolError, ToolSchema, ProtocolErrorCode];
