export const provider = { redirectToAuthorization: url => console.error(url) };

export function mount(app, origin) {
  app.get('/.well-known/oauth-authorization-server', (_req, res) => {
    res.json({ issuer: `${origin}/realms/shop`, token_endpoint: `${origin}/token` });
  });
  app.get('/.well-known/oauth-authorization-server/realms/shop', (_req, res) => {
    res.json({ issuer: `${origin}/realms/shop`, token_endpoint: `${origin}/token` });
  });
  app.get('/.well-known/openid-configuration', (_req, res) => {
    res.json({ issuer: origin, token_endpoint: `${origin}/token` });
  });
}
