import { ProtocolError as McpError } from '@modelcontextprotocol/server';

export class ProtocolError extends McpError {}
