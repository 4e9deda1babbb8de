const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js');
const { z } = require('zod');

/**
 * @param {object} ctx - What the SDK knows of the call.
 */
function who(ctx) {
  return ctx?.http?.authInfo?.clientId ?? ctx?.http?.req?.headers?.get('user-agent') ?? undefined;
}

class Job {
  constructor(call) {
    this.call = call;
  }

  get isCancelled() {
    return this.call.mcpReq.signal.aborted;
  }
}

const withRetry =
  run =>
  (...args) =>
    run(...args).catch(() => run(...args));

async function named(_args, ctx) {
  return { content: [{ type: 'text', text: `${who(ctx)} ${new Job(ctx).isCancelled} ${ctx.mcpReq.id}` }] };
}

const server = new McpServer({ name: 'demo', version: '1.0.0' });
server.tool('named', { n: z.number() }, named);
server.tool(
  'wrapped',
  { requestId: z.number() },
  withRetry(async (args, ctx) => ({ ids: [args.requestId, ctx.mcpReq.id] })),
);
server.tool(
  'wrapped_bare',
  withRetry(async ctx => ({ ids: [ctx.mcpReq.id] })),
);
