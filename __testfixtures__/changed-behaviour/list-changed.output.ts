import { McpServer } from '@modelcontextprotocol/server';

const info = { name: 'notes', version: '1.0.0' };

export const fixed = new McpServer(info, { capabilities: { tools: { listChanged: false } } });
fixed.registerTool('read', {}, async () => ({ content: [] }));

const capabilities = {
  // TODO(mcp-v2/changed-behaviour): v1 told clients that this list may change all the same. v2 tells them that it never does.
  // Set it to true, so that clients still listen for the changes.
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
    // TODO(mcp-v2/changed-behaviour): v1 told clients that this list may change all the same. v2 tells them that it never does.
    // Set it to true, so that clients still listen for the changes.
    resources: { listChanged: false },
  },
});
export const refresh = (): void => announcing.sendResourceListChanged();
