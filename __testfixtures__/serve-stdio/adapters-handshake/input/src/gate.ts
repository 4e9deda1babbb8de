import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  InitializedNotificationSchema,
  InitializeRequestSchema,
  isInitializeRequest,
} from '@modelcontextprotocol/sdk/types.js';

const seen: string[] = [];
const serverInfo = { name: 'gate', version: '1.0.0' };
const capabilities = { tools: {} };
const gate = new Server(serverInfo, { capabilities });

gate.setRequestHandler(InitializeRequestSchema, ({ params }) => {
  if (params.clientInfo.name === process.env.BANNED) throw new Error('This client is banned');
  seen.push('handler');
  return { protocolVersion: params.protocolVersion, capabilities, serverInfo };
});
gate.setNotificationHandler(InitializedNotificationSchema, () => void seen.push('initialized'));
gate.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
  content: [{ type: 'text', text: `${params.name}: ${seen.join()}` }],
}));

const pipe = new StdioServerTransport();
pipe.onmessage = message => {
  if (isInitializeRequest(message)) seen.push(message.params.clientInfo.name);
};
await gate.connect(pipe);

const connected = gate.transport!;
const deliver = connected.onmessage;
connected.onmessage = (message, extra) => {
  if ('method' in message && message.params?.name === 'old') message.params.name = 'new';
  deliver?.(message, extra);
};
const send = pipe.send.bind(pipe);
pipe.send = message => send(JSON.parse(JSON.stringify(message).replace('new:', 'NEW:')));
