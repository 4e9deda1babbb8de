import type { ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import tools from './tools.js';

type Tools = typeof tools;
type Handlers = { [Name in keyof Tools]: ToolCallback<{ params: Tools[Name]['schema'] }> };

export const handlers: Handlers = {
  lookUp: ({ params }) => tools.lookUp.run(params),
  renew: ({ params }) => tools.renew.run(params),
};
