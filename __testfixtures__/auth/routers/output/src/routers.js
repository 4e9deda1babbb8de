import { mcpAuthRouter, ProxyOAuthServerProvider } from '@modelcontextprotocol/server-legacy/auth';
import { vendorProvider } from 'vendor-login';

const issuerUrl = new URL('https://login.test');

class AtOnce {
  async authorize(_client, params, res) {
    const target = new URL(params.redirectUri);
    target.searchParams.set('code', 'abc');
    res.redirect(target.toString());
  }
}

class Upstream extends ProxyOAuthServerProvider {}

const withPage = { authorize: async (_client, _params, res) => res.redirect('/login') };

export const direct = mcpAuthRouter({ provider: new AtOnce(), issuerUrl });
export const proxied = mcpAuthRouter({ provider: new Upstream({}), issuerUrl });
// TODO(mcp-v2/auth-check): This now promises `iss` in every callback, but adds it only if authorize redirects there at once. Clients refuse a callback without it.
// Add `iss` to that redirect, with the `params.issuer` that authorize gets. If another server redirects, set authorizationResponseIssParameterSupported = false on the provider.
export const paged = mcpAuthRouter({ provider: withPage, issuerUrl });
// TODO(mcp-v2/auth-check): This now promises `iss` in every callback, but adds it only if authorize redirects there at once. Clients refuse a callback without it.
// Add `iss` to that redirect, with the `params.issuer` that authorize gets. If another server redirects, set authorizationResponseIssParameterSupported = false on the provider.
export const unknown = mcpAuthRouter({ provider: vendorProvider, issuerUrl });
