import { Client } from '@modelcontextprotocol/client';

export class Patient extends Client {
  callTool(params, _schema, options) {
    return super.callTool(params, { timeout: 600_000, ...options });
  }
}

export const traced = new Client({ name: 'traced', version: '1.0.0' });
const request = traced.request.bind(traced);
traced.request = (message, schema, options) => request(message, schema, { timeout: 5, ...options });
