export const provider = { redirectToAuthorization: url => console.error(url) };

export function mount(app, origin) {
  app.get('/.well-known/oauth-authorization-server', (_req, res) => {
    // TODO(mcp-v2/auth-check): A v2 client refuses this metadata, since the issuer has a path and the URL that it is served at has none.
    // Serve it at the well-known path followed by the issuer's path, or give the issuer no path.
    res.json({ issuer: `${origin}/realms/shop`, token_endpoint: `${origin}/token` });
  });
  app.get('/.well-known/oauth-authorization-server/realms/shop', (_req, res) => {
    res.json({ issuer: `${origin}/realms/shop`, token_endpoint: `${origin}/token` });
  });
  app.get('/.well-known/openid-configuration', (_req, res) => {
    res.json({ issuer: origin, token_endpoint: `${origin}/token` });
  });
}
