import { finished } from 'node:stream';
import type { McpServer, Server, Transport } from '@modelcontextprotocol/server';
import { standInFor } from './stand-in';
import { DualEraTransport } from './dual-era-transport';

/**
 * Stands in for `server.connect(transport)` where one stateless transport takes all requests, which v2 refuses. Each
 * request gets a transport like it, and a stand-in for the server.
 */
export async function connectEachRequest(server: McpServer | Server, transport: Transport): Promise<void> {
  if (!(transport instanceof DualEraTransport)) return server.connect(transport);
  // An edited copy of an older class may hide its options, and the Host and Origin lists are among them.
  if (!Reflect.has(transport, 'httpOptions')) throw new Error('DualEraTransport has to expose its httpOptions');
  const open = new Map<DualEraTransport, string | undefined>();
  const streams = (): DualEraTransport[] => [...open.keys()].filter(own => open.get(own) === 'GET');
  const { onmessage, onclose } = transport;

  transport.handleRequest = (req, res, parsedBody) => {
    const own = new DualEraTransport(transport.httpOptions);
    const standIn = standInFor(server);
    // The server's own hooks are for the one transport.
    Object.assign('server' in standIn ? standIn.server : standIn, { onclose: undefined, onerror: undefined });
    Object.assign(own, { onmessage, onerror: (error: Error) => transport.onerror?.(error) });
    const send = own.send.bind(own);
    // What a 2025 call sends on the side went to the GET stream. Of several, none is known to be the caller's.
    own.send = async (message, options) => {
      const isOwn = req.method === 'GET' || options?.relatedRequestId !== undefined;
      if (isOwn || !('method' in message)) return send(message, options);
      if (streams().length === 1 && !message.method.endsWith('/list_changed')) await transport.send(message);
    };
    own.connectOnRequest(standIn);
    open.set(own, req.method);
    // The client may have gone already, while a middleware was at work.
    finished(res, () => {
      open.delete(own);
      if (req.method === 'GET') void own.close();
    });
    return own.handleRequest(req, res, parsedBody);
  };
  // What is sent outside any call goes where it did: to the first GET stream.
  transport.send = async message => streams()[0]?.send(message);
  transport.onclose = () => {
    for (const own of open.keys()) void own.close();
    onclose?.();
  };
  await server.connect(transport);
}
