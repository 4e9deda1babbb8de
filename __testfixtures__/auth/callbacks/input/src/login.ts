import { auth, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js';
import type { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export async function fromUrl(transport: StreamableHTTPClientTransport, url: URL) {
  const code = url.searchParams.get('code');
  if (code) await transport.finishAuth(code);
}

export async function fromRoute(provider: OAuthClientProvider, req: { query: Record<string, unknown> }) {
  const { code } = req.query;
  await auth(provider, {
    serverUrl: 'https://mcp.test',
    authorizationCode: code as string,
  });
}

export async function fromElsewhere(transport: StreamableHTTPClientTransport, waitForCode: () => Promise<string>) {
  await transport.finishAuth(await waitForCode());
}

export async function shadowed(transport: StreamableHTTPClientTransport, url: URL, others: URL[]) {
  const code = url.searchParams.get('code')!;
  await Promise.all(others.map(url => url.host && transport.finishAuth(code)));
}

export class Store {
  saved?: object;

  invalidateCredentials(scope: string) {
    if (scope === 'all') this.saved = undefined;
  }
}
