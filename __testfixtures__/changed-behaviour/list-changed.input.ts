import { McpServer } from '@modelcontextprotocol/server';

const info = { name: 'notes', version: '1.0.0' };

export const fixed = new McpServer(info, { capabilities: { tools: { listChanged: false } } });
fixed.registerTool('read', {}, async () => ({ content: [] }));

const capabilities = {
  tools: { listChanged: false },
  prompts: { listChanged: true },
};
export const changing = new McpServer(info, { capabilities });
const write = changing.registerTool('write', {}, async () => ({ content: [] }));

export function lock(): void {
  write.disable();
}

export const announcing = new McpServer(info, {
  capabilities: {
    tools: { listChanged: false },
    resources: { listChanged: false },
  },
});
export const refresh = (): void => announcing.sendResourceListChanged();
