import type { Launch } from './server-process';

export interface StdioTarget {
  kind: 'stdio';
  launch: Launch;
}

export interface HttpTarget {
  kind: 'http';
  url: URL;
  headers: [name: string, value: string][];
  /** Use the deprecated HTTP+SSE transport without trying Streamable HTTP first. */
  sse?: boolean;
  /** Not set if the server is already running. */
  launch?: Launch;
}
