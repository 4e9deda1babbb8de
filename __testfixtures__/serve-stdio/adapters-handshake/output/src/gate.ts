import { PassThrough } from 'node:stream';
import { isInitializeRequest, Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adapt, notifyInitialized, serveInstance } from './mcp-compat.js';

const seen: string[] = [];
const serverInfo = { name: 'gate', version: '1.0.0' };
const capabilities = { tools: {} };
const gate = new Server(serverInfo, { capabilities });

gate.setRequestHandler('initialize', ({ params }) => {
  if (params.clientInfo.name === process.env.BANNED) throw new Error('This client is banned');
  seen.push('handler');
  return { protocolVersion: params.protocolVersion, capabilities, serverInfo };
});
gate.setNotificationHandler('notifications/initialized', () => void seen.push('initialized'));
gate.setRequestHandler('tools/call', ({ params }) => ({
  content: [{ type: 'text', text: `${params.name}: ${seen.join()}` }],
}));

// The SDK drops the replies in flight when its input ends, so this input never does.
const pipe = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
pipe.onmessage = message => {
  if (isInitializeRequest(message)) seen.push(message.params.clientInfo.name);
};
await serveInstance(adapt(gate, notifyInitialized), pipe);

const connected = gate.transport!;
const deliver = connected.onmessage;
connected.onmessage = (message, extra) => {
  if ('method' in message && message.params?.name === 'old') message.params.name = 'new';
  deliver?.(message, extra);
};
const send = pipe.send.bind(pipe);
pipe.send = message => send(JSON.parse(JSON.stringify(message).replace('new:', 'NEW:')));
