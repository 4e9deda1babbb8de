import { once } from 'node:events';
import {
  deserializeMessage,
  isJSONRPCErrorResponse,
  serializeMessage,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import type { Connection, Evidence } from './connection';
import { ServerProcess, type Launch } from './server-process';

const STRAY_LINES_KEPT = 5;
/** The SDK's own client gives up at this size too. */
const LONGEST_LINE = 10 * 1024 * 1024;

/**
 * Stands in for the SDK's stdio transport, which would hide what verify looks for: it probes for 2026-07-28 in a
 * second process, drops lines that are not protocol, and stops only the process that it started.
 */
export class StdioConnection implements Connection, Transport {
  readonly transport: Transport = this;
  readonly evidence: Evidence = {};
  lost?: string;
  onmessage?: Transport['onmessage'];
  onclose?: Transport['onclose'];

  private server?: ServerProcess;
  private unfinishedLine = '';
  private closed?: Promise<void>;

  constructor(private readonly launch: Launch) {}

  async start(): Promise<void> {
    this.server = new ServerProcess(this.launch, 'stdio server');
    void this.server.ended.then(reason => this.lose(reason));
    const { child } = this.server;
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.read(chunk));
    await once(child, 'spawn');
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.server?.child.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    return (this.closed ??= this.shutDown());
  }

  dispose(): Promise<void> {
    return this.close();
  }

  private async shutDown(): Promise<void> {
    await this.server?.stop();
    this.evidence.log = this.server?.log;
    this.noteStray(this.unfinishedLine);
    this.onclose?.();
  }

  private lose(reason: string): void {
    if (!this.closed) this.lost = reason;
    void this.close();
  }

  // Not readline: it also splits at characters that JSON strings may hold, and buffers without limit.
  private read(chunk: string): void {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [this.unfinishedLine + first, ...others];
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) this.receive(line);
    if (this.unfinishedLine.length > LONGEST_LINE) {
      this.unfinishedLine = '';
      this.lose('The server wrote more than 10 MiB to stdout without ending the line.');
    }
  }

  private receive(line: string): void {
    const message = parseMessage(line);
    if (!message) return this.noteStray(line);
    if (isJSONRPCErrorResponse(message)) {
      this.evidence.refusal = `error ${message.error.code}: ${message.error.message}`;
    }
    this.onmessage?.(message);
  }

  private noteStray(line: string): void {
    if (line.trim() === '') return;
    const stray = (this.evidence.strayStdout ??= { count: 0, firstLines: [] });
    if (++stray.count <= STRAY_LINES_KEPT) stray.firstLines.push(line.trimEnd());
  }
}

function parseMessage(line: string): JSONRPCMessage | undefined {
  // Throwing for each line would let a flood of logs hold up the timeout.
  if (!line.includes('"jsonrpc"')) return undefined;
  try {
    return deserializeMessage(line);
  } catch {
    return undefined;
  }
}
