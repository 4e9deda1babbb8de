import type { Transport } from '@modelcontextprotocol/client';
import type { HttpWire } from './snapshot';

/** What went by on a connection, beyond what the SDK client reports. */
export interface Evidence {
  /** The server's latest error reply. The client hides it when a version probe fails. */
  refusal?: string;
  http?: HttpWire;
  /** Of the latest HTTP reply, if that was an error. */
  status?: number;
  /** The end of what the server printed. */
  log?: string;
  strayStdout?: { count: number; firstLines: string[] };
}

export interface Connection {
  readonly transport: Transport;
  readonly evidence: Evidence;
  /** Why the server is gone, if it left before it was asked to. */
  readonly lost?: string;
  /** Releases the process or the session. Never rejects. */
  dispose(): Promise<void>;
}
