import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

interface Settings {
  title: string;
}

let hasStarted = false;

function makeApp(settings: Settings): McpServer {
  // serveStdio may build the server again, and this has to run once.
  if (!hasStarted) {
    hasStarted = true;
    process.title = settings.title;
  }
  return new McpServer({ name: settings.title, version: '1.0.0' });
}

const settings = { title: 'given' };
// Run the set-up once now, so that it takes effect, or fails, at start-up.
makeApp(settings);
serveStdio(() => makeApp(settings), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  ),
  onerror: console.error,
});
