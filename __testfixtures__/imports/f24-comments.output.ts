import { McpServer } from '@modelcontextprotocol/server';
// the resolver is too old for this path
import { Server } from '@modelcontextprotocol/server';
import {
  // What handlers throw.
  ProtocolError,
  // for tests
  /* the codes */ ProtocolErrorCode,
} from '@modelcontextprotocol/server'; // eslint-disable-line import/extensions
import { ToolSchema } from '@modelcontextprotocol/core';

export const parts = [McpServer, Server, ProtocolError, ToolSchema, ProtocolErrorCode];
