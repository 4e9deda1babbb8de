import assert from 'node:assert';
import { server } from '../dist/server.js';

function handlerOf(method) {
  // TODO(mcp-v2/changed-behaviour): A handler taken from _requestHandlers throws in v2 unless it gets a full v2 context.
  // Use the public API, or check this against v2 and waive this TODO.
  const handler = server._requestHandlers.get(method);
  assert.ok(handler);
  return handler;
}

const callTool = handlerOf('tools/call');
assert.deepEqual(await callTool({ method: 'tools/call', params: { name: 'ring' } }, {}), { content: [] });
