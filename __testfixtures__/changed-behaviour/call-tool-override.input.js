import { Client } from '@modelcontextprotocol/client';

export class Patient extends Client {
  callTool(params, _schema, options) {
    return super.callTool(params, { timeout: 600_000, ...options });
  }
}
