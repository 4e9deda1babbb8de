// Small session routes that differ in one thing each, and rewrites of them that keep their meaning.
export interface Scenario {
  /** At the top of the module. */
  shared?: string;
  /** Makes the value `own` for each session. */
  make?: string;
  /** What a tool does with `own`. */
  use?: string;
  /** Statements for the request that opens a session, and for one that resumes it. They see `req` and `res`. */
  opens?: string;
  resumes?: string;
  onClose?: string;
}

export const STATE: Record<string, Scenario> = {
  list: { make: '[]', use: 'own.push(1)' },
  'nested object': { make: '({ cart: { items: [] } })', use: 'own.cart.items.push(1)' },
  map: { make: 'new Map()', use: 'own.set(1, 2)' },
  instance: { shared: 'class Cart { n = 0; log() { this.n++; } }', make: 'new Cart()', use: 'own.log()' },
  setter: { shared: 'class Cart { #n = 0; get next() { return ++this.#n; } }', make: 'new Cart()', use: 'own.next' },
  closure: { shared: 'function counter() { let n = 0; return () => ++n; }', make: 'counter()', use: 'own()' },
  generator: { shared: 'function* pages() { yield 1; yield 2; }', make: 'pages()', use: 'own.next()' },
  'structured clone': { shared: 'const BASE = { n: 0 };', make: 'structuredClone(BASE)', use: 'own.n++' },
  'parsed JSON': { make: `JSON.parse('{"list":[]}')`, use: 'own.list.push(1)' },
  'Array.from': { shared: 'const BASE = [1];', make: 'Array.from(BASE)', use: 'own.pop()' },
  spread: { shared: 'const BASE = { n: 0 };', make: '({ ...BASE })', use: 'Object.assign(own, { n: 1 })' },
  'assigned copy': { shared: 'const BASE = { n: 0 };', make: 'Object.assign({}, BASE)', use: 'delete own.n' },
  'parsed by a schema': { make: 'z.object({ n: z.number().default(0) }).parse({})', use: 'own.n = 1' },
  'items of a copy': { make: `JSON.parse('[{}]')`, use: 'own.forEach(item => { item.done = true; })' },
  reflected: { make: '({})', use: `Reflect.set(own, 'n', 1)` },
  'search parameters': { make: 'new URLSearchParams()', use: `own.append('a', 'b')` },
  emitter: { make: 'new EventEmitter()', use: `own.on('a', () => {})` },
  'store of a library': { make: 'library.createStore()', use: 'await own.set(1, 2)' },
  'handed to a library': { make: '[]', use: 'library.append(own, 1)' },
  'temporary folder': { make: `fs.mkdtempSync('/tmp/a')`, use: `fs.writeFileSync(own + '/a', '')` },
  'random key': { shared: 'const all = new Map();', make: 'randomUUID()', use: 'all.set(own, 1)' },
  'built key': { shared: 'const all = {};', make: '`s-${Math.random().toString(36).slice(2)}`', use: 'all[own] = 1' },
  clock: { shared: 'const all = new Map();', make: 'String(Date.now())', use: 'all.get(own)' },
  counter: { shared: 'const all = new Map(); let last = 0;', make: '++last', use: 'all.set(own, 1)' },
  'field on the server': { make: '((server.cart = []), server)', use: 'own.cart.push(1)' },
  'file of its own': { make: 'randomUUID()', use: `fs.appendFileSync('/tmp/' + own, 'a')` },
  'tool that is switched on': { make: `server.registerTool('more', {}, () => ({ content: [] }))`, use: 'own.enable()' },
  'server in a library': { make: 'server', use: 'library.remember(own)' },
  iterator: { shared: 'const PAGES = [1, 2];', make: '({ pages: PAGES.values() })', use: '[...own.pages]' },
  'property of a function': { make: '(() => {})', use: 'own.calls = 1' },
  snapshot: { shared: 'let version = 0;', make: 'version', use: '++version - own' },
  'object as key': { shared: 'const all = new WeakMap();', make: '({})', use: 'all.set(own, 1)' },
};

export const ONCE: Record<string, Scenario> = {
  ticket: {
    shared: `const tickets = new Set(['a']);`,
    opens: `if (!tickets.delete(req.get('x-key'))) throw new Error();`,
  },
  slot: { shared: 'let active = 0;', opens: 'active++;' },
  'current user': { shared: 'const current = {};', opens: `current.user = req.get('x-user');` },
  'count beside the sessions': { shared: 'const state = { active: 0 };', opens: 'state.active += 1;' },
  ledger: { opens: `fs.appendFileSync('/tmp/visits.csv', req.ip);` },
  login: { opens: `await fetch('http://127.0.0.1/login');` },
  'child process': { opens: 'library.spawn();' },
  timer: { opens: 'setInterval(() => {}, 1000);' },
  'close hook': { shared: 'const cache = new Map();', onClose: 'cache.clear();' },
};

export const GUARDS: Record<string, Scenario> = {
  throws: { resumes: `if (req.get('x-key') !== 'k') throw new Error();` },
  'set of keys': {
    shared: `const keys = new Set(['k']);`,
    resumes: `if (!keys.has(req.get('x-key'))) throw new Error();`,
  },
  pattern: { resumes: `if (!/^k$/.test(req.get('x-key'))) throw new Error();` },
  'short circuit': { shared: 'function fail() { throw new Error(); }', resumes: `req.get('x-key') === 'k' || fail();` },
  switch: { resumes: `switch (req.get('x-key')) { case 'k': break; default: throw new Error(); }` },
  'library verifies': { resumes: `await library.verify(req.get('x-key'));` },
  'library gets': { resumes: `await library.get(req.get('x-key'));` },
  'library alone': { resumes: 'library.assertOpen();' },
  schema: { resumes: `z.literal('k').parse(req.get('x-key'));` },
  service: { resumes: `await fetch('http://127.0.0.1/check', { headers: req.headers });` },
};

export const HARMLESS: Record<string, Scenario> = {
  nothing: {},
  settings: { make: '({ units: [1, 2] })', use: 'own.units.map(String).join()' },
  'copy that is only read': { shared: 'const BASE = { n: 0 };', make: 'structuredClone(BASE)', use: 'own.n + 1' },
  'sorted copy': { make: '[2, 1]', use: '[...own].sort()' },
  'shared cache': { shared: 'const cache = new Map();', make: 'cache', use: 'own.set(1, 2)' },
  'lazy cache': { shared: 'let cache;', make: '(cache ??= new Map())', use: 'own.set(1, 2)' },
  'client of its own': {
    shared: `class Api { constructor(key) { this.key = key; } list() { return fetch('http://127.0.0.1/', { headers: { key: this.key } }); } }`,
    make: `new Api(process.env.KEY ?? '')`,
    use: 'await own.list()',
  },
  'library in a tool': { make: `'a'.toUpperCase()`, use: 'await library.query(own)' },
  'logged id': { make: 'randomUUID()', use: 'console.error(own)' },
  'check on opening': { opens: `if (!req.get('x-key')?.startsWith('k')) throw new Error();` },
  'log file': { opens: `fs.appendFileSync('/tmp/log', req.ip);` },
  'body read by hand': { opens: `await new Promise(resolve => req.on('end', () => resolve()));` },
  logs: { opens: 'console.error(req.ip);', resumes: 'console.error(Date.now());', onClose: `console.error('bye');` },
};

/** Each takes an expression or statements, and the names that they use, and gives code that does the same. */
const WRAPS = {
  wrap: (body, names) => [`async function ID(${names}) { ${body} }`, `await ID(${names})`],
  alias: (body, names) => [
    `const first_ID = async (${names}) => { ${body} }; const ID = first_ID;`,
    `await ID(${names})`,
  ],
  bind: (body, names) => [`async function ID(${names}) { ${body} }`, `await ID.bind(null, ${names})()`],
  call: (body, names) => [`async function ID(${names}) { ${body} }`, `await ID.call(null, ${names})`],
  copy: (body, names) => [`async function ID({ ${names} }) { ${body} }`, `await ID({ ...{ ${names} } })`],
  log: (body, names) => [`const ID = { async log(${names}) { ${body} } };`, `await ID.log(${names})`],
  get: (body, names) => [
    `class C_ID { async get(${names}) { ${body} } } const ID = new C_ID();`,
    `await ID.get(${names})`,
  ],
  table: (body, names) => [`const ID = [async (${names}) => { ${body} }];`, `await ID[0](${names})`],
};

export const WRAP_NAMES = Object.keys(WRAPS) as (keyof typeof WRAPS)[];

export interface Rewrite {
  wraps: (keyof typeof WRAPS)[];
  /** The name of the session's value. */
  name: string;
  /** How many files lie between the route and the rest. With 0 there is one file. */
  hops: number;
  /** The last of those files is not there, as if it were generated later. */
  isUnresolved: boolean;
}

export const AS_WRITTEN: Rewrite = { wraps: [], name: 'own', hops: 0, isUnresolved: false };

const IMPORTS = `import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import library from 'library';
import { z } from 'zod';`;

export function projectFor(scenario: Scenario, { wraps, name, hops, isUnresolved }: Rewrite) {
  const declarations = [scenario.shared ?? ''];
  const exported: string[] = [];
  const rewritten = (code: string | undefined, names: string, isValue = false): string => {
    if (code === undefined) return '';
    const steps = hops > 0 ? [...wraps, 'wrap' as const] : wraps;
    const call = steps.reduce((inner, wrap) => {
      const id = `step${declarations.length}`;
      const [declaration, use] = WRAPS[wrap](isValue ? `return ${inner};` : inner, names);
      declarations.push(declaration.replace(/(?<!UU)ID\b/g, id));
      return use.replace('ID', id) + (isValue ? '' : ';');
    }, code);
    if (hops > 0) exported.push(`step${declarations.length - 1}`);
    return call;
  };
  const make = rewritten(scenario.make, 'server', true) || 'null';
  const use = rewritten(scenario.use?.replaceAll('own', name), name, true) || 'null';
  const [opens, resumes] = [rewritten(scenario.opens, 'req, res'), rewritten(scenario.resumes, 'req, res')];
  const onClose = rewritten(scenario.onClose, 'req');

  const route = `import express from 'express';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
${IMPORTS}
${hops > 0 ? `import { ${exported} } from './hop1.js';` : declarations.join('\n')}

async function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const ${name} = ${make};
  server.registerTool('work', {}, async () => {
    const result = ${use};
    return { content: [{ type: 'text', text: String(result) }] };
  });
  return server;
}

const open = new Map();
express().all('/mcp', async (req, res) => {
  const known = open.get(req.get('mcp-session-id'));
  if (known) {
    ${resumes}
    return known.handleRequest(req, res, req.body);
  }
  ${opens}
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => void open.set(id, transport),
  });
  transport.onclose = async () => {
    open.delete(transport.sessionId);
    ${onClose}
  };
  await (await build()).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
`;
  const dependencies = { '@modelcontextprotocol/sdk': '^1.32.0', express: '^5.0.0', library: '^1.0.0', zod: '^4.2.0' };
  const files: Record<string, string | object> = {
    'package.json': { type: 'module', dependencies },
    'index.js': route,
  };
  for (let hop = 1; hop < hops; hop++) {
    const forwards = exported.map(id => `export const ${id} = (...given) => next.${id}(...given);`);
    files[`hop${hop}.js`] = `import * as next from './hop${hop + 1}.js';\n${forwards.join('\n')}\n`;
  }
  if (hops > 0 && !isUnresolved)
    files[`hop${hops}.js`] = `${IMPORTS}\n${declarations.join('\n')}\nexport { ${exported} };\n`;
  return files;
}
