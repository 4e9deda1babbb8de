import { auth, type OAuthClientProvider, type StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export async function fromUrl(transport: StreamableHTTPClientTransport, url: URL) {
  const code = url.searchParams.get('code');
  if (code) await transport.finishAuth(code, url.searchParams.get('iss') ?? undefined);
}

export async function fromRoute(provider: OAuthClientProvider, req: { query: Record<string, unknown> }) {
  const { code } = req.query;
  await auth(provider, {
    serverUrl: 'https://mcp.test',
    authorizationCode: code as string,
    iss: req.query.iss as string | undefined,
  });
}

export async function fromElsewhere(transport: StreamableHTTPClientTransport, waitForCode: () => Promise<string>) {
  // TODO(mcp-v2/auth-check): v2 refuses a code without its `iss` if the authorisation server says that it sends one.
  // Take `iss` from the callback's query along with `code`, and pass both.
  await transport.finishAuth(await waitForCode());
}

export async function shadowed(transport: StreamableHTTPClientTransport, url: URL, others: URL[]) {
  const code = url.searchParams.get('code')!;
  // TODO(mcp-v2/auth-check): v2 refuses a code without its `iss` if the authorisation server says that it sends one.
  // Take `iss` from the callback's query along with `code`, and pass both.
  await Promise.all(others.map(url => url.host && transport.finishAuth(code)));
}

export class Store {
  saved?: object;

  // TODO(mcp-v2/auth-check): After invalid_client, v2 invalidates 'client' and then 'tokens', and never 'all'.
  // Handle the scopes 'client' and 'tokens' too.
  invalidateCredentials(scope: string) {
    if (scope === 'all') this.saved = undefined;
  }
}
