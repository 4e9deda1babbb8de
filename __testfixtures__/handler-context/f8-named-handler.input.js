const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js');
const { z } = require('zod');

/**
 * @param {object} extra - What the SDK knows of the call.
 */
function who(extra) {
  return extra?.authInfo?.clientId ?? extra?.requestInfo?.headers?.['user-agent'];
}

class Job {
  constructor(call) {
    this.call = call;
  }

  get isCancelled() {
    return this.call.signal.aborted;
  }
}

const withRetry =
  run =>
  (...args) =>
    run(...args).catch(() => run(...args));

async function named(_args, extra) {
  return { content: [{ type: 'text', text: `${who(extra)} ${new Job(extra).isCancelled} ${extra.requestId}` }] };
}

const server = new McpServer({ name: 'demo', version: '1.0.0' });
server.tool('named', { n: z.number() }, named);
server.tool(
  'wrapped',
  { requestId: z.number() },
  withRetry(async (args, extra) => ({ ids: [args.requestId, extra.requestId] })),
);
server.tool(
  'wrapped_bare',
  withRetry(async extra => ({ ids: [extra.requestId] })),
);
