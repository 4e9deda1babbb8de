// Routes whose two ways join again, with one thing that holds each or that must not.
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';

const route = ({
  top = '',
  middleware = '',
  before = '',
  resumes = 'transport = open.get(id);',
  opens = '',
  record = 'transport',
  onOpen = '',
  passed = '',
  setUp = '',
  result = '1',
  after = '',
  handOn = 'await transport.handleRequest(req, res, req.body);',
}) => `import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';
import library from 'library';

const open = new Map();
const scope = new AsyncLocalStorage();
${top}

function build(given) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  ${setUp}
  server.registerTool('work', {}, async extra => ({ content: [{ type: 'text', text: String(${result}) }] }));
  return server;
}

express().post('/mcp', ${middleware && `(req, res, next) => { ${middleware} },`} async (req, res, next) => {
  const id = req.headers['mcp-session-id'];
  ${before}
  let transport;
  let server;
  if (id && open.has(id)) {
    ${resumes}
  } else if (!id && isInitializeRequest(req.body)) {
    ${opens}
    transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => { open.set(id, ${record}); ${onOpen} },
    });
    server = build(${passed});
    await server.connect(transport);
  } else {
    return res.status(400).end();
  }
  ${after}
  ${handOn}
});
`;

const RESUME = 'transport = open.get(id);';
const REFUSE = 'return res.sendStatus(401);';
const WITH_RECORD = {
  record: `{ transport, server, user: req.get('x-user'), cart: [] }`,
  resumes: 'transport = open.get(id).transport;',
};
const inScope = (store: string) => `await scope.run(${store}, () => transport.handleRequest(req, res, req.body));`;

const GUARDS = {
  'a method called has': { resumes: `${RESUME} library.access().has(req.get('x-key'));` },
  'a method called test': { resumes: `${RESUME} if (!library.test(id)) ${REFUSE}` },
  'a transport that is taken only with a key': {
    resumes: `if (req.get('x-key')) ${RESUME}`,
    after: `if (!transport) ${REFUSE}`,
  },
  'a flag for resuming': {
    before: 'let resumed = false;',
    resumes: `${RESUME} resumed = true;`,
    after: `if (resumed && !req.get('x-key')) ${REFUSE}`,
  },
  'a flag for opening': {
    before: 'let isNew = false;',
    opens: 'isNew = true;',
    after: `if (!isNew && !req.get('x-key')) ${REFUSE}`,
  },
  'a verdict in a variable': {
    before: 'let ok = true;',
    resumes: `${RESUME} ok = req.get('x-key') === 'k';`,
    after: `if (!ok) ${REFUSE}`,
  },
  'a short circuit': { before: 'id && library.check(req);' },
  'a quota in the record': {
    ...WITH_RECORD,
    resumes: `${WITH_RECORD.resumes} if (open.get(id).cart.length > 9) ${REFUSE}`,
  },
  'a middleware': { middleware: `if (req.headers['mcp-session-id']) return library.auth(req, res, next); next();` },
  'the handlers behind the route': { resumes: 'return next();' },
};

const STATE = {
  'work in a helper, after other work that is waived': {
    top: `let left = 5;
      function admit() {
        library.report(); // mcp-v2-ignore(session-state): harmless
        left--;
      }`,
    opens: 'admit();',
  },
  'a ticket in a middleware': {
    top: 'let left = 5;',
    middleware: `if (!req.headers['mcp-session-id']) left--; next();`,
  },
  'a limit on sessions': { opens: `if ([...open.keys()].length > 4) ${REFUSE}` },
  'one session for each user': {
    ...WITH_RECORD,
    opens: `for (const other of open.values()) await other.transport.close();`,
  },
  'a list that is made before the ways part': { before: 'const cart = [];', passed: 'cart', result: 'given.push(1)' },
  'a field on the request': { passed: 'req', result: '(given.calls = 1)' },
  'an id from a middleware': {
    top: 'const all = new Map();',
    middleware: 'req.cartId = randomUUID(); next();',
    passed: 'req.cartId',
    result: 'all.get(given)',
  },
  'the body of initialize': { passed: 'req.body.params._meta.tenant', result: 'given' },
  'the clock through a shared helper': {
    top: 'const now = () => Date.now();',
    setUp: 'const start = now();',
    result: 'now() - start',
  },
  'a promise that a tool settles': { setUp: 'const done = new Promise(() => {});', result: 'await done' },
  'a tool that a watcher adds': {
    ...WITH_RECORD,
    top: `library.watch(() => open.forEach(({ server }) => server.registerTool('b', {}, () => {})));`,
  },
  'a module by a computed path': { result: '(await import(process.env.TOOL)).run(extra)' },
  'the record in an async store': { ...WITH_RECORD, handOn: inScope('open.get(id)'), result: 'scope.getStore().user' },
};

const SERVED = {
  "a wrapper round one of the SDK's handlers": {
    setUp: `const list = server.server._requestHandlers.get('tools/list');`,
    result: '(await list({}, extra)).tools.length',
  },
  'a user that each request proves': {
    before: `const user = await library.verify(req.get('x-key'));`,
    passed: 'user',
    result: 'given.name',
  },
  'a token that tools pass on': {
    passed: `req.headers.authorization?.split(' ')[1]`,
    result: 'await library.query({ token: given })',
  },
  'an idle timer': {
    top: `const timers = new Map();
      function touch(id) { clearTimeout(timers.get(id)); timers.set(id, setTimeout(() => open.delete(id), 1000).unref()); }`,
    resumes: `${RESUME} touch(id);`,
    onOpen: 'touch(id);',
  },
  'a check of the owner': {
    ...WITH_RECORD,
    resumes: `const session = open.get(id); if (session.user !== req.get('x-user')) ${REFUSE} transport = session.transport;`,
  },
  'a header in an async store': { handOn: inScope(`{ key: req.get('x-key') }`), result: 'scope.getStore().key' },
  'a logger of its own': {
    top: `const log = { info(text) { process.stderr.write(JSON.stringify({ at: Date.now(), text })); } };`,
    opens: `log.info('new');`,
    result: '(log.info(extra.sessionId), 1)',
  },
};

const COUNT = `function count(value, seen) { seen.add(value); return [1].map(() => value > 0 && count(value - 1, seen)); }
  function total(value, seen = new Set()) { return count(value, seen); }`;
const TANGLE = `const all = [${Array.from({ length: 1200 }, (_, i) => `[${i}]`)}];
  let v0 = all[library.pick];${Array.from({ length: 1200 }, (_, i) => `let v${i + 1} = v${i};`).join('')}`;
const STATELESS = `{
      const own = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      library.admit(req);
      await build().connect(own);
      return own.handleRequest(req, res, req.body);
    }`;

/** A route that is served, and the one change that holds it. */
const TWINS: Record<string, [served: object, change: object]> = {
  'a set that a helper of both set-up and tools passes down': [
    { top: COUNT, setUp: 'const seen = new Set(); total(1); total(1, seen);', result: 'total(2)' },
    { result: 'total(2, seen)' },
  ],
  'a list that such a helper returns': [
    { top: 'const list = () => [];', setUp: 'const first = list();', result: 'list().push(first.length)' },
    { result: '(first ?? list()).push(1)' },
  ],
  'a list that such a helper returns to a variable': [
    {
      top: 'const list = () => []; function add(old) { let items = list(); items.push(1); return items.length; }',
      setUp: 'const first = list();',
      result: 'add(first)',
    },
    { top: 'const list = () => []; function add(old) { let items = list(); items = old; items.push(1); return 1; }' },
  ],
  'options that such a helper makes for a library': [
    { top: 'const options = of => ({ of });', setUp: 'const first = options(1);', result: 'library.query(options(2))' },
    { result: 'library.query(options(first))' },
  ],
  'a copy that such a helper makes': [
    {
      top: 'const copy = () => JSON.parse(process.env.START);',
      setUp: 'const first = copy();',
      result: '(copy().n = 1)',
    },
    { result: '(first.n = 1)' },
  ],
  'a closure that such a helper makes': [
    {
      top: 'function counter(state = { n: 0 }) { state.n++; return () => state.n; }',
      setUp: 'const next = counter();',
      result: 'next() + counter()()',
    },
    { top: 'function counter(state = { n: 0 }) { return () => state.n++; }' },
  ],
  'a copy of a shared list that set-up sorts': [
    { top: 'const names = [];', setUp: 'const sorted = Array.from(names).sort();' },
    { setUp: 'const sorted = names.sort();' },
  ],
  'an exit for want of a key': [
    { setUp: 'if (!process.env.KEY) process.exit(1);' },
    { setUp: 'server.server.onclose = () => process.exit(1);' },
  ],
  'a method of lists on more values than can be followed': [
    { top: TANGLE, result: 'v1200.includes(1)' },
    { setUp: 'let n = 0; all.push({ includes: () => n++ });' },
  ],
  'a change to more values than can be followed': [
    { top: TANGLE, result: 'v1200.slice().length' },
    { result: '(v1200.n = 1)' },
  ],
  'the work of a stateless mode': [
    { before: `if (process.env.STATELESS) ${STATELESS}` },
    { before: `if (req.get('x-stateless')) ${STATELESS}` },
  ],
};

function treeWith(parts: object): string {
  const dependencies = { '@modelcontextprotocol/sdk': '^1.32.0', express: '^5.0.0', library: '^1.0.0' };
  return makeTree({ 'package.json': { type: 'module', dependencies }, 'index.js': route(parts) });
}

async function verdictOn(parts: object) {
  const { packages, findings } = await migrate({ path: treeWith(parts), dryRun: true });
  const rules = findings.filter(({ level }) => level === 'todo').map(({ rule }) => rule);
  return { era: packages[0].after.entryPoints.at(-1)!.era, rules };
}

test.for(Object.entries(GUARDS))('guard: %s', async ([, parts]) => {
  expect(await verdictOn(parts)).toEqual({ era: '2025', rules: expect.arrayContaining(['session-guard']) });
});

test.for(Object.entries(STATE))('held: %s', async ([, parts]) => {
  expect(await verdictOn(parts)).toEqual({ era: '2025', rules: expect.arrayContaining(['session-state']) });
});

test('many values get one TODO that lists them, and a second run changes nothing', async () => {
  const names = Array.from({ length: 13 }, (_, i) => `list${i}`);
  const parts = {
    setUp: names.map(name => `const ${name} = [];`).join('\n'),
    result: names.map(name => `${name}.push(1)`).join('+'),
  };
  const path = treeWith(parts);
  const todos = (await migrate({ path })).findings.filter(({ rule }) => rule === 'session-state');
  expect(todos.map(({ obstacle }) => obstacle.match(/index\.js:\d+/g)?.length)).toEqual([13]);
  expect((await migrate({ path })).changes).toEqual([]);
});

test.for(Object.entries(SERVED))('served: %s', async ([, parts]) => {
  expect(await verdictOn(parts)).toEqual({ era: 'both', rules: [] });
});

test.for(Object.entries(TWINS))('served, unlike its twin: %s', async ([, [served, change]]) => {
  expect(await verdictOn(served)).toEqual({ era: 'both', rules: [] });
  expect(await verdictOn({ ...served, ...change })).toEqual({
    era: '2025',
    rules: expect.arrayContaining(['session-state']),
  });
});
