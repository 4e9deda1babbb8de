import {
  type ElicitRequestFormParams,
  type InputRequiredResult,
  isInputRequiredResult,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { elicitOnRetry } from './mcp-compat.js';

export async function confirm(
  app: McpServer,
  message: string,
  ctx: ServerContext,
): Promise<boolean | InputRequiredResult> {
  const question: ElicitRequestFormParams = { message, requestedSchema: { type: 'object', properties: {} } };
  const answer = ctx.mcpReq.envelope
    ? elicitOnRetry(ctx.mcpReq, question)
    : await app.server.elicitInput(question);
  if (isInputRequiredResult(answer)) return answer;
  const { action } = answer;
  return action === 'accept';
}
