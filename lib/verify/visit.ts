import { Client, type RequestOptions, type ResultTypeMap, type Tool } from '@modelcontextprotocol/client';
import { answerFrom } from './answers';
import type { Connection } from './connection';
import { describeRefusal, isTimeout, isVersionRefusal, refusalOf } from './describe-error';
import { CLIENT_INFO, discoverFirst } from './discover-first';
import { FALLBACK, LEGACY, MODERN, type Opening } from './eras';
import { readPages, type ListMethod } from './lists';
import type { VerifyOptions } from './options';
import { send, unaskedRequests } from './requests';
import type { Call, Request, Snapshot } from './snapshot';
import { v1Validator } from './v1-client';

/** The client's side of a connection. It records as it goes, since any step may be the last. */
export class Visit {
  step: string;
  connected?: { protocol: string; server?: string };
  snapshot?: Snapshot;
  readonly failures: string[] = [];
  /** The HTTP status behind the first failure that had one. */
  status?: number;
  private questions = new Set<string>();
  private hasStalled = false;
  private readonly client: Client;
  /** The SDK's own timers are set beyond the deadline, so that a hang is always reported in the same way. */
  private readonly patient: RequestOptions;

  constructor(
    private readonly opening: Opening,
    private readonly connection: Connection,
    private readonly options: VerifyOptions,
  ) {
    this.step = opening === LEGACY ? 'initialize' : 'server/discover';
    this.patient = { timeout: options.timeoutMs + 60_000 };
    this.client = new Client(CLIENT_INFO, {
      versionNegotiation: { mode: opening === MODERN ? { pin: MODERN } : 'legacy' },
      jsonSchemaValidator: opening === LEGACY ? v1Validator() : undefined,
    });
    answerFrom(options.answers, this.client, (question, isAnswered) => {
      this.questions.add(question);
      if (!isAnswered) this.failures.push(`--answers has nothing for the question: ${question}`);
    });
  }

  async run(beforeRequest: () => void): Promise<void> {
    await this.connect();
    const tools = (await this.list('tools/list')).flatMap(page => page.tools);
    this.snapshot = {
      tools,
      prompts: (await this.list('prompts/list')).flatMap(page => page.prompts),
      resources: (await this.list('resources/list')).flatMap(page => page.resources),
      resourceTemplates: (await this.list('resources/templates/list')).flatMap(page => page.resourceTemplates),
      calls: [],
      instructions: this.client.getInstructions() ?? '',
      capabilities: this.client.getServerCapabilities() ?? {},
      http: this.connection.evidence.http,
    };
    if (this.opening === FALLBACK) return;
    // Reading comes first, since a tool may change what there is to read.
    for (const request of [
      ...(this.options.readsAll ? unaskedRequests(this.snapshot) : []),
      ...this.options.requests,
    ]) {
      if (request.unasked && this.hasStalled) continue;
      beforeRequest();
      this.step = `${request.method} ${request.name}`;
      this.questions = new Set();
      const outcome = await this.ask(request, tools);
      const asked = this.questions.size > 0 ? { questions: [...this.questions] } : {};
      this.snapshot.calls.push({ ...request, ...outcome, ...asked });
    }
  }

  explain(error: unknown): string {
    const { lost, evidence } = this.connection;
    if (lost) return this.connected ? `${this.step} failed. ${lost}` : lost;
    this.status ??= evidence.status;
    return `${this.step} failed: ${(isVersionRefusal(error) && evidence.refusal) || describeRefusal(refusalOf(error))}`;
  }

  private async connect(): Promise<void> {
    const { transport } = this.connection;
    if (this.opening === FALLBACK) discoverFirst(transport, () => (this.step = 'initialize'));
    await this.client.connect(transport, this.patient);
    const server = this.client.getServerVersion();
    this.connected = {
      protocol: this.client.getNegotiatedProtocolVersion() ?? this.opening,
      server: server && `${server.name} ${server.version}`,
    };
  }

  private list<Method extends ListMethod>(method: Method): Promise<ResultTypeMap[Method][]> {
    this.step = method;
    return readPages(this.client, method, this.patient);
  }

  private async ask(request: Request, tools: Tool[]): Promise<Pick<Call, 'result' | 'refusal'>> {
    try {
      // A resource that waits for a service which is not there must not fail the run.
      return await send(
        this.client,
        request,
        tools,
        request.unasked ? { timeout: this.options.timeoutMs / 2 } : this.patient,
      );
    } catch (error) {
      const { lost, evidence } = this.connection;
      // Such a reply is not the server's opinion of the request, so it must not be compared as one.
      if (lost || (evidence.status ?? 0) >= 429) throw error;
      this.hasStalled ||= isTimeout(error);
      const refusal = refusalOf(error);
      return { result: {}, refusal: refusal.code === undefined ? { ...refusal, status: evidence.status } : refusal };
    }
  }
}
