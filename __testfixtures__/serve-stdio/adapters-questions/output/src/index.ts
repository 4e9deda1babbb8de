import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer, UrlElicitationRequiredError } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { adapt, answerPings, openUrls, rememberClient, resumeOnRetry, serveInstance } from './mcp-compat.js';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
const events: string[] = [];
let isSignedIn = false;
const server = new McpServer({ name: 'desk', version: '1.0.0' });

async function askName(message: string, timeout?: number): Promise<string> {
  const requestedSchema = { type: 'object' as const, properties: { name: { type: 'string' as const } } };
  const answer = await server.server.elicitInput({ message, requestedSchema }, { timeout });
  return String(answer.content?.name ?? answer.action);
}

server.registerTool('events', {}, () => say(events.splice(0).join()));

server.registerTool('book', { inputSchema: z.object({ room: z.string(), timeout: z.number().optional() }) }, async args => {
  events.push(`hold ${args.room}`);
  try {
    const host = await askName('Host?', args.timeout);
    const guests = await Promise.all([askName('First guest?'), askName('Second guest?')]);
    return say([host, ...guests].join());
  } catch (error) {
    events.push('failed');
    return say((error as Error).message);
  }
});

server.registerTool('summarize', {}, async ctx => {
  events.push('summarize');
  const { roots } = await ctx.mcpReq.send({ method: 'roots/list' });
  const messages = [{ role: 'user' as const, content: { type: 'text' as const, text: roots[0]!.uri } }];
  const { content } = await server.server.createMessage({ messages, maxTokens: 10 });
  const progressToken = ctx.mcpReq._meta?.progressToken;
  if (progressToken !== undefined) {
    await ctx.mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress: 1 } });
  }
  return say(content.type === 'text' ? content.text : content.type);
});

server.registerTool('print', {}, async ctx => {
  events.push(`printing for ${await askName('Whose?').finally(() => events.push('answered'))}`);
  await sleep(600_000, undefined, { signal: ctx.mcpReq.signal }).catch(() => events.push('cancelled'));
  return say('printed');
});

server.registerTool('nudge', {}, () => {
  void askName('Sign up?').then(name => events.push(`signed up ${name}`));
  return say('nudged');
});

server.registerTool('sign-in', {}, async () => {
  events.push('sign-in');
  const link = { mode: 'url' as const, message: 'Sign in', url: 'https://desk.test/', elicitationId: 'e1' };
  const { action } = await server.server.elicitInput(link);
  await server.server.createElicitationCompletionNotifier('e1')();
  return say(action);
});

server.registerTool('vault', {}, () => {
  if (isSignedIn) return say('open');
  isSignedIn = true;
  throw new UrlElicitationRequiredError([{ mode: 'url', message: 'Unlock', url: 'https://desk.test/', elicitationId: 'e2' }]);
});

server.registerTool('client', {}, () => {
  const { name } = server.server.getClientVersion() ?? {};
  return say(`${name} ${JSON.stringify(server.server.getClientCapabilities()?.elicitation)}`);
});

await serveInstance(adapt(server, resumeOnRetry, answerPings, openUrls, rememberClient));

if (process.env.GREET) {
  await server.server.ping();
  events.push('pinged');
  void askName('Who is there?').then(name => events.push(`greeted ${name}`));
}
