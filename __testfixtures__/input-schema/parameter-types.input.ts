import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'garden', version: '1.0.0' });

type Config = Parameters<McpServer['registerTool']>[1];
type Callback = Parameters<typeof server.registerTool>[2];
export type Name = Parameters<McpServer['registerTool']>[0];
export type Hints = Parameters<McpServer['registerTool']>[1]['annotations'];
export type PromptConfig = Parameters<McpServer['registerPrompt']>[1];
export const forced = (value: unknown) => value as Parameters<McpServer['registerTool']>[2];

const config: Config = { inputSchema: { bed: z.string() } };
const water: Callback = async ({ bed }) => ({ content: [{ type: 'text' as const, text: bed }] });

server.registerTool('water', config, water);
