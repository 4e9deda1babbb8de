import { McpServer } from '@modelcontextprotocol/server';

const app = new McpServer({ name: 'guarded', version: '1.0.0' });
const question = { message: 'Sure?', requestedSchema: { type: 'object', properties: {} } };
const say = text => ({ content: [{ type: 'text', text }] });

app.registerTool('else-arm', {}, async ctx => {
  if (ctx.mcpReq.envelope) return say('pass confirm as an argument');
  else return say((await app.server.elicitInput(question)).action);
});

app.registerTool('early-return', {}, async ctx => {
  const isModern = ctx.mcpReq.envelope !== undefined;
  if (isModern) return say('pass confirm as an argument');
  return say((await app.server.elicitInput(question)).action);
});

app.registerTool('negated', {}, async ctx => {
  if (!ctx.mcpReq.envelope && process.env.ASK) await app.server.elicitInput(question);
  return say('done');
});

app.registerTool('not-always', {}, async ctx => {
  if (ctx.mcpReq.envelope && process.env.QUIET) return say('done');
  // TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  return say((await app.server.elicitInput(question)).action);
});
