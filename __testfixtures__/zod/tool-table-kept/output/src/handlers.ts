import type { ToolCallback } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import type { Zod3 } from './mcp-compat.js';
import tools from './tools.js';

type Tools = typeof tools;
type Handlers = { [Name in keyof Tools]: ToolCallback<Zod3<z.ZodObject<{ params: Tools[Name]['schema'] }>>> };

export const handlers: Handlers = {
  lookUp: ({ params }) => tools.lookUp.run(params),
  renew: ({ params }) => tools.renew.run(params),
};
