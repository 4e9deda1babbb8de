import { McpError } from '@modelcontextprotocol/sdk/types.js';

export class ProtocolError extends McpError {}
