// A 2025 server that needs no install: over stdio, or over HTTP if given a port. Tests copy it into git repositories.
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

export function serve(description, port) {
  const results = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'plain', version: '1' } },
    'tools/call': { content: [] },
    'tools/list': { tools: [{ name: 'tell', description, inputSchema: { type: 'object' } }] },
  };
  const reply = ({ id, method }) => JSON.stringify({ jsonrpc: '2.0', id, result: results[method] });
  if (!port) {
    return createInterface(process.stdin).on('line', line => 'id' in JSON.parse(line) && console.log(reply(JSON.parse(line))));
  }
  createServer(async (req, res) => {
    if (req.method !== 'POST') return res.writeHead(405).end();
    const message = await json(req);
    if (!('id' in message)) return res.writeHead(202).end();
    res.writeHead(200, { 'content-type': 'application/json' }).end(reply(message));
  }).listen(port, '127.0.0.1');
}
