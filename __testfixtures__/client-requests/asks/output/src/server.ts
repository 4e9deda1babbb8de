import {
  isInputRequiredResult,
  McpServer,
  type CallToolResult,
  type CreateMessageRequestParamsBase,
  type ElicitRequestFormParams,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { confirm } from './confirm.js';
import { elicitOnRetry, listRootsOnRetry, sampleOnRetry } from './mcp-compat.js';

const say = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });
let dropped = 0;

export function createServer() {
  const server = new McpServer({ name: 'tables', version: '1.0.0' });

  server.registerTool('book', { inputSchema: z.object({ day: z.string() }) }, async ({ day }, ctx): Promise<CallToolResult | InputRequiredResult> => {
    if (day === 'Monday') throw new Error('Closed');
    // The size decides the table.
    const question: ElicitRequestFormParams = {
      message: `How many on ${day.toUpperCase()}?`,
      requestedSchema: {
        type: 'object',
        properties: { guests: { type: 'number' } }, // children too
        required: ['guests'],
      },
    };
    const reply = ctx.mcpReq.envelope
      ? elicitOnRetry(ctx.mcpReq, question)
      : await server.server.elicitInput(question);
    if (isInputRequiredResult(reply)) return reply;
    return say(`${reply.action} ${reply.content?.guests}`);
  });

  server.registerTool('review', {}, async (ctx) => {
    try {
      const prompt: CreateMessageRequestParamsBase = {
        messages: [{ role: 'user', content: { type: 'text', text: 'Review it' } }],
        maxTokens: 50,
      };
      const answer = ctx.mcpReq.envelope
        ? sampleOnRetry(ctx.mcpReq, prompt)
        : await server.server.createMessage(prompt, { timeout: 120_000 });
      if (isInputRequiredResult(answer)) return answer;
      const { content } = answer;
      return say(content.type === 'text' ? content.text : content.type);
    } catch {
      return say('no review');
    }
  });

  server.registerTool('drop', { inputSchema: z.object({ table: z.string() }) }, async ({ table }, ctx) => {
    const answer = await confirm(server, `Drop ${table}?`, ctx);
    if (isInputRequiredResult(answer)) return answer;
    if (!answer) return say('kept');
    const isSure = await confirm(server, 'Sure?', ctx);
    if (isInputRequiredResult(isSure)) return isSure;
    if (!isSure) return say('kept after all');
    const answer2 = await confirm(server, 'Sure?', ctx);
    if (isInputRequiredResult(answer2)) return answer2;
    if (!answer2) return say('kept at last');
    return say(`dropped ${++dropped}`);
  });

  server.registerPrompt('where', {}, async (ctx) => {
    const answer = ctx.mcpReq.envelope
      ? listRootsOnRetry(ctx.mcpReq)
      : await server.server.listRoots();
    if (isInputRequiredResult(answer)) return answer;
    const { roots } = answer;
    return { messages: roots.map(({ uri }) => ({ role: 'user' as const, content: { type: 'text' as const, text: uri } })) };
  });

  server.registerResource('name', 'user://name', {}, async (uri, ctx) => {
    const question: ElicitRequestFormParams = { message: 'Name?', requestedSchema: { type: 'object', properties: { name: { type: 'string' } } } };
    const result = ctx.mcpReq.envelope
      ? elicitOnRetry(ctx.mcpReq, question)
      : await ctx.mcpReq.send({ method: 'elicitation/create', params: question });
    if (isInputRequiredResult(result)) return result;
    return { contents: [{ uri: uri.href, text: String(result.content?.name) }] };
  });

  return server;
}
