import type { RequestHandler } from 'express';

// TODO(mcp-v2/client-identity): A 2026-07-28 request has no initialize body, so this finds nothing there.
// Read it in a handler: from ctx.mcpReq.envelope, or from the old getter if there is no envelope.
export const turnAwayCrawlers: RequestHandler = (req, res, next) =>
  req.body?.params?.clientInfo?.name === 'crawler' ? void res.sendStatus(403) : next();
