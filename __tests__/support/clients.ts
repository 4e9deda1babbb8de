import { EventEmitter, once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as V1Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as V1Stdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as V1Http } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { CLIENT_INFO, MODERN } from './messages';
import type { Launch } from './processes';
import type { Project } from './project';

/** `2025` is the client of SDK 1.x, and `2026` the v2 client pinned to 2026-07-28. */
export const ERAS = ['2025', '2026'] as const;
export type Era = (typeof ERAS)[number];
export type AnyClient = V1Client | Client;
type ClientOf<E extends Era> = E extends '2025' ? V1Client : Client;

interface ClientOptions {
  capabilities?: object;
}

interface HttpOptions extends ClientOptions {
  headers?: Record<string, string>;
  /** A 2025 session's questions arrive on a stream that its client opens some time after `connect`. */
  awaitsStream?: boolean;
}

function createClient<E extends Era>(era: E, { capabilities = {} }: ClientOptions): ClientOf<E> {
  const versionNegotiation = { mode: { pin: MODERN }, probe: { timeoutMs: 60_000 } };
  const client =
    era === '2025'
      ? new V1Client(CLIENT_INFO, { capabilities })
      : new Client(CLIENT_INFO, { capabilities, versionNegotiation });
  onTestFinished(() => client.close());
  return client as ClientOf<E>;
}

/** The v2 client starts the server twice, the first time only to probe it. `openPipe` keeps to one process. */
export async function connectStdio<E extends Era>(
  project: Project,
  entry: string,
  era: E,
  { args = [], env, ...options }: Launch & ClientOptions = {},
): Promise<ClientOf<E>> {
  const client = createClient(era, options);
  const command = { command: process.execPath, args: [project.build(entry), ...args], cwd: project.root, env };
  const transport = new (era === '2025' ? V1Stdio : StdioClientTransport)({ ...command, stderr: 'pipe' });
  let stderr = '';
  transport.stderr?.on('data', chunk => (stderr += chunk));
  await client.connect(transport).catch(cause => {
    throw new Error(`Could not connect to ${entry}: ${cause.message}\n${stderr}`, { cause });
  });
  return client;
}

export async function connectHttp<E extends Era>(
  url: string,
  era: E,
  { headers, awaitsStream, ...options }: HttpOptions = {},
): Promise<ClientOf<E>> {
  const client = createClient(era, options);
  const Transport = era === '2025' ? V1Http : StreamableHTTPClientTransport;
  const replies = new EventEmitter();
  const streamOpened = once(replies, 'GET');
  const watched = (target: string | URL, init?: RequestInit): Promise<Response> =>
    fetch(target, init).finally(() => replies.emit(init?.method ?? 'GET'));
  await client.connect(new Transport(new URL(url), { requestInit: { headers }, fetch: watched }));
  if (awaitsStream) await streamOpened;
  return client;
}

/** The text that a tool answers with. Throws if the tool reports an error. */
export async function callText(client: AnyClient, name: string, args: Record<string, unknown> = {}): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: args });
  const text = (content as { text?: string }[]).map(item => item.text).join('\n');
  if (isError) throw new Error(text);
  return text;
}
