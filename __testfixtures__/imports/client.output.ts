import { Client, ProtocolError, StreamableHTTPClientTransport, type Tool } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const parts = [Client, StdioClientTransport, StreamableHTTPClientTransport, ProtocolError];
export const tools: Tool[] = [];
