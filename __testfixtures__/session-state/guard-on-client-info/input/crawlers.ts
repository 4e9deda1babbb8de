import type { RequestHandler } from 'express';

export const turnAwayCrawlers: RequestHandler = (req, res, next) =>
  req.body?.params?.clientInfo?.name === 'crawler' ? void res.sendStatus(403) : next();
