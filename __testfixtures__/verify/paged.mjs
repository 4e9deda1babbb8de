// A low-level server with one tool a page. The argument picks how its cursors go.
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const nextPage = {
  finite: page => (page < 69 ? page + 1 : undefined),
  circular: page => (page + 1) % 3,
  endless: page => page + 1,
}[process.argv[2]];

serveStdio(() => {
  const server = new Server({ name: 'paged', version: '1.0.0' }, { capabilities: { tools: {}, resources: {} } });
  server.setRequestHandler('tools/list', ({ params }) => {
    const page = Number(params?.cursor ?? 0);
    return { tools: [{ name: `tool-${page}`, inputSchema: { type: 'object' } }], nextCursor: nextPage(page)?.toString() };
  });
  return server;
});
