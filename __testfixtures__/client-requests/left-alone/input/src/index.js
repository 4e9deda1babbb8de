// No question here is rewritten.
import { appendFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { cache, retry } from 'plumbing';
import { audit } from './missing.js';

const app = new McpServer({ name: 'careful', version: '1.0.0' });
const admin = new McpServer({ name: 'admin', version: '1.0.0' });
const requestedSchema = { type: 'object', properties: {} };
const question = { message: 'Sure?', requestedSchema };
const say = text => ({ content: [{ type: 'text', text }] });
const seats = [];

app.registerTool('changes-state', {}, async () => {
  seats.push('A1');
  const { action } = await app.server.elicitInput(question);
  return say(action);
});

app.registerTool('changes-the-server', {}, async () => {
  app.registerTool('more', {}, () => say('more'));
  const { action } = await app.server.elicitInput(question);
  return say(action);
});

app.registerTool('effect-in-params', {}, async () => {
  const { action } = await app.server.elicitInput({ message: seats.pop(), requestedSchema });
  return say(action);
});

app.registerTool('unseen-code', {}, async () => {
  audit();
  const { action } = await app.server.elicitInput(question);
  return say(action);
});

app.registerTool('library', {}, async () => {
  const message = await cache.get('message');
  const { action } = await app.server.elicitInput({ message, requestedSchema });
  return say(action);
});

app.registerTool('differs-each-time', {}, async () => {
  const { action } = await app.server.elicitInput({ message: `At ${Date.now()}?`, requestedSchema });
  return say(action);
});

app.registerTool('finally', {}, async () => {
  try {
    const { action } = await app.server.elicitInput(question);
    return say(action);
  } finally {
    appendFileSync('log', 'asked');
  }
});

app.registerTool('after-a-failure', {}, async () => {
  try {
    return say(seats.pop().name);
  } catch {
    const { action } = await app.server.elicitInput(question);
    return say(action);
  }
});

app.registerTool('loop', {}, async () => {
  while (seats.length > 0) {
    await app.server.elicitInput(question);
    seats.pop();
  }
  return say('done');
});

app.registerTool('not-awaited', {}, async () => {
  void app.server.elicitInput(question);
  return say('asked');
});

app.registerTool('another-client', {}, async () => {
  const { action } = await admin.server.elicitInput(question);
  return say(action);
});

app.registerTool('after-one-that-stays', {}, async () => {
  await app.server.elicitInput({ mode: 'url', message: 'Sign in', url: 'https://example.com', elicitationId: '1' });
  const { action } = await app.server.elicitInput(question);
  return say(action);
});

app.registerTool('with-tools', {}, async () => {
  const { model } = await app.server.createMessage({ messages: [], maxTokens: 9, tools: [] });
  return say(model);
});

app.registerTool(
  'wrapped',
  {},
  retry(async () => {
    const { action } = await app.server.elicitInput(question);
    return say(action);
  }),
);

async function confirm(server) {
  const { action } = await server.server.elicitInput(question);
  return action === 'accept';
}

app.registerTool('safe-caller', {}, async () => {
  const isSure = await confirm(app);
  return say(String(isSure));
});

app.registerTool('unsafe-caller', {}, async () => {
  seats.pop();
  const isSure = await confirm(app);
  return say(String(isSure));
});

export async function exportedToOthers() {
  const { roots } = await app.server.listRoots();
  return roots;
}

app.registerTool('shares-a-helper', {}, async () => {
  const roots = await exportedToOthers();
  return say(roots.join());
});
setInterval(exportedToOthers, 1000);

app.server.setRequestHandler('tools/list', async () => {
  const { roots } = await app.server.listRoots();
  return { tools: roots };
});

const strict = new McpServer({ name: 'strict', version: '1.0.0' }, { jsonSchemaValidator: cache.validator });
strict.registerTool('own-validator', {}, async () => {
  const { action } = await strict.server.elicitInput(question);
  return say(action);
});
