import type { McpServer } from '@modelcontextprotocol/server';
import { type Implementation, CLIENT_INFO_META_KEY, type ServerContext } from '@modelcontextprotocol/server';

export class Audit {
  constructor(private readonly app: McpServer) {}

  line(action: string, prefix = '>', ctx?: ServerContext) {
    return `${prefix} ${this.caller(ctx)} ${action}`;
  }

  private caller(ctx?: ServerContext) {
    return ((ctx?.mcpReq?.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? this.app.server.getClientVersion())?.name;
  }
}
