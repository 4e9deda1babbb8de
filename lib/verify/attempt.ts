import { once } from 'node:events';
import { Client, type RequestOptions, type ResultTypeMap, type Tool } from '@modelcontextprotocol/client';
import type { Connection, Evidence } from './connection';
import { describeError, isVersionRefusal } from './describe-error';
import { discoverFirst } from './discover-first';
import { MODERN, type Era } from './eras';
import { HttpConnection } from './http-connection';
import { readPages, type ListMethod } from './lists';
import type { ToolCall, VerifyOptions } from './options';
import { redactor, type Redact } from './redact';
import type { Snapshot } from './snapshot';
import { StdioConnection } from './stdio-connection';

/** `server/discover`, then `initialize` on the same connection. */
export const FALLBACK = 'fallback';

export type Opening = Era | typeof FALLBACK;

/** All that one connection showed, with header values already taken out. */
export interface Attempt {
  opening: Opening;
  /** Set once the server has accepted the connection. */
  connected?: { protocol: string; server?: string };
  /** Set once every list has been read. */
  snapshot?: Snapshot;
  failures: string[];
  /** The server did not finish in time. */
  hung: boolean;
  evidence: Evidence;
}

const CLIENT_INFO = { name: 'mcp-v2-transforms-verify', version: '1.0.0' };

/** Opens one connection, reads what the server offers, and leaves nothing running. */
export async function attempt(opening: Opening, options: VerifyOptions, interrupted: AbortSignal): Promise<Attempt> {
  const { target, timeoutMs } = options;
  const connection = target.kind === 'http' ? new HttpConnection(target) : new StdioConnection(target.launch);
  const redact = redactor(target.kind === 'http' ? target.headers.map(([, value]) => value) : [], options.replacements);
  // The SDK's own timers are set beyond the deadline, so that a hang is always reported in the same way.
  const visit = new Visit(opening, connection, redact, { timeout: timeoutMs + 60_000 });

  // Not AbortSignal.timeout, whose timer would let the process end in silence when nothing else is pending.
  const expiry = new AbortController();
  const deadline = expiry.signal;
  const timer = setTimeout(() => expiry.abort(), timeoutMs);
  const failure = await Promise.race([
    visit.run(opening === FALLBACK ? [] : options.calls).catch((error: unknown) => visit.explain(error)),
    once(deadline, 'abort').then(() => `${visit.step} did not finish within ${timeoutMs / 1000} s.`),
    once(interrupted, 'abort').then(() => 'Interrupted.'),
  ]);
  clearTimeout(timer);
  // Read before disposing, which makes a request that is still waiting fail.
  const seen = structuredClone({
    connected: visit.connected,
    snapshot: visit.snapshot,
    failures: [...visit.failedCalls, ...(failure ? [failure] : [])].map(redact),
    hung: deadline.aborted,
  });
  await connection.dispose();
  return { opening, ...seen, evidence: { ...connection.evidence, refusal: redact(connection.evidence.refusal) } };
}

/** The client's side of a connection. It records as it goes, since any step may be the last. */
class Visit {
  step: string;
  connected?: Attempt['connected'];
  snapshot?: Snapshot;
  readonly failedCalls: string[] = [];
  private readonly client: Client;

  constructor(
    private readonly opening: Opening,
    private readonly connection: Connection,
    private readonly redact: Redact,
    private readonly requestOptions: RequestOptions,
  ) {
    this.step = opening === MODERN || opening === FALLBACK ? 'server/discover' : 'initialize';
    this.client = new Client(CLIENT_INFO, {
      versionNegotiation: { mode: opening === MODERN ? { pin: MODERN } : 'legacy' },
    });
  }

  async run(calls: ToolCall[]): Promise<void> {
    await this.connect();
    const tools = (await this.list('tools/list')).flatMap(page => page.tools);
    const prompts = (await this.list('prompts/list')).flatMap(page => page.prompts);
    const resources = (await this.list('resources/list')).flatMap(page => page.resources);
    const templates = (await this.list('resources/templates/list')).flatMap(page => page.resourceTemplates);
    this.snapshot = {
      tools: this.redact(tools),
      prompts: this.redact(prompts),
      resources: this.redact(resources),
      resourceTemplates: this.redact(templates),
      calls: [],
      http: this.connection.evidence.http,
    };
    for (const call of calls) await this.call(call, tools);
  }

  explain(error: unknown): string {
    const { lost, evidence } = this.connection;
    if (lost) return this.connected ? `${this.step} failed. ${lost}` : lost;
    return `${this.step} failed: ${(isVersionRefusal(error) && evidence.refusal) || describeError(error)}`;
  }

  private async connect(): Promise<void> {
    const { transport } = this.connection;
    if (this.opening === FALLBACK) discoverFirst(transport, CLIENT_INFO, () => (this.step = 'initialize'));
    await this.client.connect(transport, this.requestOptions);
    const server = this.client.getServerVersion();
    this.connected = {
      protocol: this.client.getNegotiatedProtocolVersion() ?? this.opening,
      server: this.redact(server && `${server.name} ${server.version}`),
    };
  }

  private list<Method extends ListMethod>(method: Method): Promise<ResultTypeMap[Method][]> {
    this.step = method;
    return readPages(this.client, method, this.requestOptions);
  }

  private async call(call: ToolCall, tools: Tool[]): Promise<void> {
    this.step = `tools/call ${call.name}`;
    // With the definition, the client checks the result against its schema and sends the tool's `Mcp-Param` headers.
    const toolDefinition = tools.find(tool => tool.name === call.name);
    try {
      const options = { ...this.requestOptions, toolDefinition };
      const { isError, content, structuredContent } = await this.client.callTool(call, options);
      if (isError)
        throw new Error(content.map(part => (part.type === 'text' ? part.text : `(${part.type})`)).join(' '));
      const result = structuredContent === undefined ? { content } : { content, structuredContent };
      this.snapshot?.calls.push({
        name: call.name,
        arguments: this.redact(call.arguments),
        result: this.redact(result),
      });
    } catch (error) {
      if (this.connection.lost) throw error;
      this.failedCalls.push(this.explain(error));
    }
  }
}
