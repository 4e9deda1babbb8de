import assert from 'node:assert';
import { server } from '../dist/server.js';

function handlerOf(method) {
  const handler = server._requestHandlers.get(method);
  assert.ok(handler);
  return handler;
}

const callTool = handlerOf('tools/call');
assert.deepEqual(await callTool({ method: 'tools/call', params: { name: 'ring' } }, {}), { content: [] });
