import { ProxyOAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/providers/proxyProvider.js';
import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js';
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
export const paged = mcpAuthRouter({ provider: withPage, issuerUrl });
export const unknown = mcpAuthRouter({ provider: vendorProvider, issuerUrl });
