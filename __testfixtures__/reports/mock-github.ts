import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const PERSON = { login: 'maintainer', type: 'User' };

export interface MockGitHub {
  url: string;
  comments: { id: number; body: string; user: typeof BOT }[];
  /** Whose token the requests carry. */
  caller: typeof BOT;
  /** Errors to answer with, by HTTP method. */
  refusals: Record<string, { status: number; message: string }>;
  writes: string[];
  close(): void;
}

/** The issue comments API for pull request 7 of acme/shop, with GitHub's paging and size limit. */
export async function mockGitHub(): Promise<MockGitHub> {
  const app = express();
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const api: MockGitHub = { url, comments: [], caller: BOT, refusals: {}, writes: [], close: () => server.close() };

  app.use(express.json({ limit: '1mb' }), (req, res, next) => {
    const refusal = api.refusals[req.method];
    if (refusal) return res.status(refusal.status).json({ message: refusal.message });
    if (req.body?.body?.length > 65_536) return res.status(422).json({ message: 'Validation Failed' });
    if (req.method !== 'GET') api.writes.push(req.method);
    next();
  });
  app.get('/user', (_req, res) => {
    if (api.caller === BOT) res.status(403).json({ message: 'Resource not accessible by integration' });
    else res.json(api.caller);
  });
  app.get('/repos/acme/shop/issues/7/comments', (req, res) => {
    const size = Math.min(Number(req.query.per_page ?? 30), 100);
    const page = Number(req.query.page ?? 1);
    if (page * size < api.comments.length) res.links({ next: `${url}${req.path}?per_page=${size}&page=${page + 1}` });
    res.json(api.comments.slice((page - 1) * size, page * size));
  });
  app.post('/repos/acme/shop/issues/7/comments', (req, res) => {
    api.comments.push({ id: api.comments.length + 1, body: req.body.body, user: api.caller });
    res.status(201).json(api.comments.at(-1));
  });
  app.patch('/repos/acme/shop/issues/comments/:id', (req, res) => {
    const comment = api.comments.find(({ id }) => id === Number(req.params.id));
    if (comment) res.json(Object.assign(comment, { body: req.body.body }));
    else res.status(404).json({ message: 'Not Found' });
  });
  return api;
}
