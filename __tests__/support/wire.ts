// Raw messages, for what the SDK's clients hide or cannot send.
import { once } from 'node:events';
import http from 'node:http';
import readline from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { MODERN, type Message } from './messages';
import { start, type Launch, type Running } from './processes';
import type { Project } from './project';

export interface Pipe extends Running {
  /** Everything that the server has sent. */
  received: Message[];
  /** Writes all the messages at once. */
  write(...messages: Message[]): void;
  /** The first message that passes, whether it has come already or not. Rejects if the server ends without one. */
  next(test: (message: Message) => boolean): Promise<Message>;
  ask(request: Message): Promise<Message>;
}

export function openPipe(project: Project, entry: string, launch?: Launch): Pipe {
  const running = start(project, entry, launch);
  const { stdin, stdout } = running.child;
  const received: Message[] = [];
  const lines = readline.createInterface({ input: stdout }).on('line', line => {
    if (line.startsWith('{')) received.push(JSON.parse(line));
  });
  // `next` reports a server that has ended, with its stderr.
  stdin.on('error', () => {});

  function write(...messages: Message[]): void {
    stdin.write(messages.map(message => `${JSON.stringify(message)}\n`).join(''));
  }
  async function next(test: (message: Message) => boolean): Promise<Message> {
    while (!received.some(test)) {
      const hasEnded = await Promise.race([once(lines, 'line').then(() => false), running.exited.then(() => true)]);
      if (hasEnded && !received.some(test)) throw new Error(`${entry} ended:\n${running.stderr()}`);
    }
    return received.find(test)!;
  }
  function ask(request: Message): Promise<Message> {
    write(request);
    return next(message => message.id === request.id && !message.method);
  }
  return { ...running, received, write, next, ask };
}

/** A header that is undefined is left out. */
type Headers = Record<string, string | undefined>;

export interface Reply {
  status: number;
  /** The media type, without parameters. */
  type?: string;
  headers: http.IncomingHttpHeaders;
  text: string;
  /** From a JSON body or from the events of a stream. */
  messages: Message[];
}

/** Resolves when the response begins. A 2026-07-28 message gets its headers, and a string is sent as it is. */
export async function send(
  url: string,
  method: string,
  body?: Message | string,
  overrides: Headers = {},
): Promise<http.IncomingMessage> {
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const all = { ...usual, ...(typeof body === 'object' && eraHeaders(body)), ...overrides };
  const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const request = http.request(url, { method, headers, agent: false });
  const [response] = await once(request.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
  return response;
}

export async function post(url: string, body: Message | string, overrides?: Headers): Promise<Reply> {
  const response = await send(url, 'POST', body, overrides);
  const text = await readText(response);
  const type = response.headers['content-type']?.split(';')[0];
  const payloads = type === 'application/json' ? [text] : [...text.matchAll(/^data: (.+)$/gm)].map(([, data]) => data);
  const messages = payloads.filter(Boolean).map(payload => JSON.parse(payload));
  return { status: response.statusCode!, type, headers: response.headers, text, messages };
}

function eraHeaders({ method, params }: Message): Headers {
  if (!Object.values(params?._meta ?? {}).includes(MODERN)) return {};
  return { 'mcp-protocol-version': MODERN, 'mcp-method': method, 'mcp-name': (params?.name ?? params?.uri) as string };
}
