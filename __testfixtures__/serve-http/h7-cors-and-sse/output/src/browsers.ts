import express from 'express';

const BASICS = ['Content-Type', 'Mcp-Protocol-Version'];

export const corsOptions = {
  allowedHeaders: [
    ...BASICS,
    'Authorization',
    'Mcp-Method',
    'Mcp-Name',
  ],
  exposedHeaders: ['Mcp-Session-Id'],
};

export function allowBrowsers(req: express.Request, res: express.Response, next: () => void) {
  if (req.path === '/open') res.setHeader('Access-Control-Allow-Headers', '*');
  if (req.path === '/joined')
    res.setHeader(
      'Access-Control-Allow-Headers',
      ['Accept', 'Mcp-Name', 'Mcp-Protocol-Version', 'Mcp-Method'].join(', '),
    );
  if (req.method !== 'OPTIONS') return next();
  res
    .writeHead(204, {
      'access-control-allow-headers': 'content-type,mcp-session-id,mcp-protocol-version,mcp-method,mcp-name',
    })
    .end();
}
