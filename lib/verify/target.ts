import type { Launch } from './server-process';

export interface StdioTarget {
  kind: 'stdio';
  launch: Launch;
}

export interface HttpTarget {
  kind: 'http';
  url: URL;
  /** The port of `url` is to be replaced by the one that the server opens. */
  findsPort?: boolean;
  headers: [name: string, value: string][];
  /** Use the deprecated HTTP+SSE transport without trying Streamable HTTP first. */
  sse?: boolean;
  /** Not set if the server is already running. */
  launch?: Launch;
}
