// One row for each change of behaviour that the SDK's upgrade guides and package changelogs document for code on 1.x.
// Additions, and changes between two v2 prereleases, have no row. sdk-changes.test.ts migrates each row's code.
import type { RuleId } from '../lib/features/catalogue';
import type { MigrateOptions } from '../lib/options';

type Outcome =
  /** The result has this text, and no TODO. */
  | { rewritten: string }
  /** The only TODOs are of this rule, and one has `saying` in it. */
  | { marked: RuleId; saying: string }
  /** There is such a note, and no TODO. */
  | { note: RuleId; saying: string }
  /** Why it cannot affect a project's code. The code stays as it is, with no TODO. */
  | { unaffected: string };

/** `code` may use the SDK's names, `z`, `about`, `client`, `transport` and `server` without declaring them. */
export type Row = { change: string; code: string; options?: Omit<MigrateOptions, 'path'> } & Outcome;

const caught = (test: string, attempt = "client.callTool({ name: 'a' })"): string =>
  `try {\n  await ${attempt};\n} catch (error) {\n  if (${test}) process.exit(1);\n}`;
const CONNECT = 'client.connect(transport)';
const LOGIN = 'export const login = provider => auth(provider, { serverUrl: process.env.URL });';
const REGISTERS = 'export const provider = { saveClientInformation() {} };\nawait auth(provider, {});';
const LIST_AND_CALL = "await client.listTools();\nawait client.callTool({ name: 'a' });";
const OVER_STDIO = 'await server.connect(new StdioServerTransport());';
const TOOL = "server.registerTool('a', {}, () => ({ content: [] }));";
const negotiating = { clientNegotiation: 'auto' } as const;

const PACKAGES: Row[] = [
  {
    change: 'stdio transports have a subpath',
    code: 'export const pipe = new StdioClientTransport({});',
    rewritten: 'client/stdio',
  },
  {
    change: 'the SSE server transport is in server-legacy',
    code: 'export const isSse = given => given instanceof SSEServerTransport;',
    rewritten: 'server-legacy/sse',
  },
  {
    change: 'the WebSocket transport is gone',
    code: 'export const socket = new WebSocketClientTransport(about);',
    marked: 'removed-api',
    saying: 'WebSocketClientTransport',
  },
  {
    change: 'each package has its own InMemoryTransport',
    code: 'export const pair = InMemoryTransport.createLinkedPair();',
    rewritten: '{ InMemoryTransport }',
  },
  {
    change: "the server's auth helpers are frozen",
    code: 'export const guard = requireBearerAuth({});',
    note: 'auth',
    saying: 'server-legacy',
  },
  {
    change: 'zod schemas are in core',
    code: 'CallToolResultSchema.parse({});',
    rewritten: '@modelcontextprotocol/core',
  },
  {
    change: 'isJSONRPCResponse also takes errors',
    code: 'export const isReply = message => isJSONRPCResponse(message);',
    rewritten: 'isJSONRPCResultResponse(message)',
  },
  {
    change: 'zod helpers are gone',
    code: 'export const json = toJsonSchemaCompat(z.object({}));',
    marked: 'removed-api',
    saying: 'toJsonSchemaCompat',
  },
  {
    change: 'Roots, Sampling and Logging are deprecated',
    code: "await client.setLoggingLevel('info');",
    note: 'deprecated',
    saying: 'Logging',
  },
  {
    change: 'experimental Tasks are gone',
    code: "await client.experimental.tasks.getTask('a');",
    marked: 'tasks',
    saying: 'experimental.tasks',
  },
];

const SERVERS: Row[] = [
  {
    change: 'the stdio transport closes when its input ends, with replies still in flight',
    code: `server.registerTool('a', {}, async () => (await fetch(process.env.URL)).json());\n${OVER_STDIO}`,
    rewritten: 'end: false',
  },
  {
    change: 'schemas are listed in JSON Schema 2020-12, whose tuples a 1.x client misreads',
    code: "server.registerTool('a', { outputSchema: { pair: z.tuple([z.string()]) } }, () => ({ content: [] }));",
    rewritten: 'outputSchema: zod4(',
  },
  {
    change: 'the context is nested',
    code: "server.tool('a', extra => fetch(about.name, { signal: extra.signal }));",
    rewritten: 'ctx.mcpReq.signal',
  },
  {
    change: 'request headers are web Headers',
    code: "server.tool('a', extra => ({ content: [], host: extra.requestInfo?.headers.host }));",
    rewritten: "headers.get('host')",
  },
  {
    change: 'closeSSEStream moved',
    code: "server.tool('a', extra => extra.closeSSEStream?.());",
    rewritten: 'ctx.http?.closeSSE?.()',
  },
  {
    change: 'onmessage gets no requestInfo',
    code: 'transport.onmessage = (_message, info) => process.send(info.requestInfo);',
    marked: 'changed-behaviour',
    saying: 'requestInfo',
  },
  {
    change: 'handlers are set by method',
    code: 'server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));',
    rewritten: "setRequestHandler('tools/list'",
  },
  {
    change: 'a custom method has a form of its own',
    code: "const Find = z.object({ method: z.literal('x/find'), params: z.object({}) });\nserver.server.setRequestHandler(Find, () => ({}));",
    rewritten: "'x/find', {",
  },
  {
    change: 'tool, prompt and resource are gone',
    code: "server.tool('a', { b: z.string() }, () => ({ content: [] }));",
    rewritten: "registerTool('a', { inputSchema: z.object(",
  },
  {
    change: 'optional goes outside completable',
    code: "server.registerPrompt('a', { argsSchema: { b: completable(z.string().optional(), () => []) } }, () => ({ messages: [] }));",
    rewritten: '() => []).optional()',
  },
  {
    change: 'update takes no raw shape',
    code: "server.registerTool('a', {}, () => ({ content: [] })).update({ paramsSchema: { b: z.string() } });",
    rewritten: 'paramsSchema: z.object(',
  },
  {
    change: 'a thrown -32002 goes out as -32602',
    code: "server.registerResource('a', 'a://b', {}, () => Promise.reject(new McpError(-32002, 'Gone')));",
    marked: 'changed-behaviour',
    saying: '-32602',
  },
  {
    change: 'a thrown timeout has no number',
    code: "server.registerPrompt('a', {}, () => Promise.reject(new McpError(ErrorCode.RequestTimeout, 'Slow')));",
    rewritten: '-32001 /* RequestTimeout */',
  },
  {
    change: 'the Express app checks Origin',
    code: "createMcpExpressApp().use(cors({ origin: '*' }));",
    marked: 'changed-behaviour',
    saying: 'Origin',
  },
  {
    change: 'private members differ',
    code: 'client._cachedToolOutputValidators.clear();',
    marked: 'changed-behaviour',
    saying: 'private member',
  },
  { change: 'a connected stdio transport serves only 2025', code: `${TOOL}\n${OVER_STDIO}`, rewritten: 'serveStdio' },
  {
    change: 'declared capabilities get their handlers at once',
    code: 'export const empty = new McpServer(about, { capabilities: { tools: {} } });',
    unaffected: 'A list that was declared and empty is now answered, where it was an error.',
  },
  {
    change: 'handlers are aborted when the transport closes',
    code: 'await server.close();',
    unaffected: '1.32 does so too.',
  },
  {
    change: 'a result without content gets an empty one',
    code: "server.registerTool('a', {}, () => ({ structuredContent: {} }));",
    unaffected: "v1's clients filled it in the same way.",
  },
  {
    change: 'cacheHint is reserved in resource metadata',
    code: "server.registerResource('a', 'a://b', { title: 'A' }, () => ({ contents: [] }));",
    unaffected: "v1's metadata had no such key.",
  },
  {
    change: 'a malformed resource URI gets -32602',
    code: "server.registerResource('a', 'a://b', {}, () => ({ contents: [] }));",
    unaffected: 'It was an error before too, and no handler runs.',
  },
  {
    change: 'POSTs need a JSON media type, streams get keep-alives, and events are stored first',
    code: 'export const serve = http => server.connect(http);',
    unaffected: 'These are inside the transport, whose options are the same.',
  },
  {
    change: 'a cancellation of request 0 is heard',
    code: TOOL,
    unaffected: 'The signal fires as it did for every other id.',
  },
  {
    change: 'frames of no JSON-RPC shape get no answer',
    code: 'server.server.onerror = console.error;',
    unaffected: 'v1 sent them to onerror too.',
  },
];

const CLIENTS: Row[] = [
  {
    change: 'callTool takes no schema',
    code: "await client.callTool({ name: 'a' }, CallToolResultSchema, { timeout: 5 });",
    rewritten: "callTool({ name: 'a' }, { timeout: 5 })",
  },
  {
    change: "callTool checks the protocol's schema",
    code: "await client.callTool({ name: 'a' }, z.looseObject({}));",
    rewritten: "request({ method: 'tools/call'",
  },
  {
    change: 'request looks up the schema of a known method',
    code: "await client.request({ method: 'tools/list' }, ListToolsResultSchema);",
    rewritten: "request({ method: 'tools/list' });",
  },
  {
    change: 'request needs a schema for other methods',
    code: 'export const relay = message => client.request(message, ResultSchema);',
    unaffected: 'v1 needed one too, and it stays.',
  },
  {
    change: 'lists give every page',
    code: 'export const { nextCursor } = await client.listPrompts();',
    rewritten: "request({ method: 'prompts/list' })",
  },
  {
    change: 'lists give every page, to a client that calls tools',
    code: "export const { nextCursor } = await client.listTools();\nawait client.callTool({ name: 'a' });",
    marked: 'client-call',
    saying: 'nextCursor',
  },
  {
    change: 'lists stop at 64 pages',
    code: 'let cursor;\ndo cursor = (await client.listResources({ cursor })).nextCursor;\nwhile (cursor);',
    rewritten: "method: 'resources/list', params: { cursor }",
  },
  {
    change: 'an undeclared list does not fail',
    code: 'await client.listPrompts().catch(console.error);',
    rewritten: "request({ method: 'prompts/list' })",
  },
  {
    change: 'an undeclared list is reported on stdout',
    code: 'await client.listPrompts();',
    rewritten: 'logger: { warn: console.warn }',
  },
  {
    change: 'an undeclared list is empty',
    code: 'await client.listPrompts();',
    note: 'client-peer',
    saying: 'did not declare',
  },
  {
    change: 'output schemas are read as 2020-12, and compiled at the call',
    code: LIST_AND_CALL,
    note: 'client-peer',
    saying: '2020-12',
  },
  {
    change: 'stdio messages are capped',
    code: "await client.connect(new StdioClientTransport({ command: 'a' }));",
    note: 'client-peer',
    saying: '10 MB',
  },
  {
    change: "another's server rejects an unknown tool",
    code: LIST_AND_CALL,
    note: 'client-peer',
    saying: 'unknown tool',
  },
  {
    change: "the project's server rejects an unknown tool",
    code: `${TOOL}\nexport const fails = async name => (await client.callTool({ name })).isError;`,
    marked: 'changed-behaviour',
    saying: 'unknown tool',
  },
  {
    change: 'a relayed -32002 goes out as -32602',
    code: "server.registerResource('a', 'a://b', {}, uri => client.readResource({ uri: uri.href }));",
    note: 'client-peer',
    saying: '-32602',
  },
  {
    change: 'a client stays on 2025 unless told',
    code: `await ${CONNECT};`,
    note: 'client-negotiation',
    saying: '2025',
  },
  {
    change: '2026-07-28 has no ping',
    code: 'await client.ping();',
    options: negotiating,
    rewritten: 'client.discover()',
  },
  {
    change: '2026-07-28 has no logging/setLevel',
    code: "await client.setLoggingLevel('info');",
    options: negotiating,
    marked: 'client-era',
    saying: 'logging/setLevel',
  },
  {
    change: '2026-07-28 has no resources/subscribe',
    code: "await client.subscribeResource({ uri: 'a://b' });",
    options: negotiating,
    marked: 'client-era',
    saying: 'resources/subscribe',
  },
  {
    change: '2026-07-28 has no roots/list_changed',
    code: 'await client.sendRootsListChanged();',
    options: negotiating,
    marked: 'client-era',
    saying: 'roots/list_changed',
  },
  {
    change: '2026-07-28 sends changes only to listeners',
    code: 'client.setNotificationHandler(ToolListChangedNotificationSchema, console.error);',
    options: negotiating,
    marked: 'client-era',
    saying: 'asks for it',
  },
  {
    change: '2026-07-28 sends logs only on request',
    code: 'client.setNotificationHandler(LoggingMessageNotificationSchema, console.error);',
    options: negotiating,
    marked: 'client-era',
    saying: 'notifications/message',
  },
  {
    change: 'results may come from a cache',
    code: "await client.readResource({ uri: 'a://b' });",
    unaffected: 'Only for as long as a 2026-07-28 server allows it.',
  },
  {
    change: 'callTool sends after a tick',
    code: "await client.callTool({ name: 'a' });",
    unaffected: 'An abort in that tick rejects as it did, with nothing to cancel.',
  },
  {
    change: 'initialize is never cancelled, and carries no session id',
    code: 'await client.connect(transport, { timeout: 5 });',
    unaffected: 'The call rejects as it did.',
  },
  {
    change: 'a custom Accept header is added to the required ones',
    code: "new StreamableHTTPClientTransport(about, { requestInit: { headers: { accept: 'a/b' } } });",
    unaffected: 'The required types are sent as before.',
  },
  {
    change: 'stdio skips lines that are not JSON, and hides its window',
    code: "new StdioClientTransport({ command: 'a' }).onerror = console.error;",
    unaffected: 'The connection went on before too.',
  },
  {
    change: 'elicited content is checked',
    code: "client.fallbackRequestHandler = async () => ({ action: 'accept', content: { guests: 4 } });",
    unaffected: '1.32 checks the same types.',
  },
];

const ERRORS: Row[] = [
  {
    change: 'McpError is ProtocolError',
    code: caught('error instanceof McpError && error.code === ErrorCode.InvalidParams'),
    rewritten: 'instanceof ProtocolError',
  },
  {
    change: 'a timeout is an SdkError',
    code: caught('error instanceof McpError && error.code === ErrorCode.RequestTimeout'),
    rewritten: 'SdkErrorCode.RequestTimeout',
  },
  {
    change: 'a closed connection is an SdkError',
    code: caught('error instanceof McpError'),
    rewritten: 'isMcpError(error)',
  },
  {
    change: 'local codes are strings',
    code: caught('error.code === -32000'),
    marked: 'error-class',
    saying: 'ConnectionClosed',
  },
  {
    change: 'the classes have other names',
    code: caught("error.name === 'McpError'"),
    marked: 'error-class',
    saying: 'McpError',
  },
  {
    change: 'the HTTP status is in status',
    code: caught('error instanceof StreamableHTTPError && error.code === 404', CONNECT),
    rewritten: 'error.status === 404',
  },
  {
    change: 'the HTTP status left code',
    code: caught('error.code >= 500', CONNECT),
    rewritten: 'httpStatusOf(error) >= 500',
  },
  {
    change: 'an unexpected content type is no HTTP error',
    code: caught('error instanceof StreamableHTTPError', CONNECT),
    rewritten: 'isHttpError(error)',
  },
  {
    change: 'a 403 for want of scope has its own class',
    code: caught('error instanceof StreamableHTTPError && error.code === 403', CONNECT),
    rewritten: 'httpStatusOf(error) === 403',
  },
  {
    change: 'an HTTP error is made with other arguments',
    code: "export const gone = new StreamableHTTPError(404, 'Gone');",
    rewritten: 'status: 404',
  },
  {
    change: 'a malformed result is no ZodError',
    code: caught('error instanceof z.ZodError'),
    marked: 'error-class',
    saying: 'ZodError',
  },
  {
    change: 'an earlier abort is a timeout',
    code: caught("error.name === 'AbortError'", 'client.ping({ signal: about.signal })'),
    marked: 'error-class',
    saying: 'aborted',
  },
  {
    change: 'messages have no MCP error prefix',
    code: caught("error.message.startsWith('MCP error -32602')"),
    marked: 'changed-behaviour',
    saying: 'MCP error',
  },
  {
    change: 'messages have no HTTP prefix',
    code: caught("error.message.includes('Streamable HTTP error')"),
    marked: 'changed-behaviour',
    saying: 'Streamable HTTP error',
  },
  {
    change: 'a missing resource is worded differently',
    code: caught("error.message.includes('Resource a://b not found')"),
    marked: 'changed-behaviour',
    saying: 'Resource not found',
  },
  {
    change: 'Not connected and missing capabilities are SdkErrors',
    code: caught("error.message === 'Not connected'"),
    unaffected: 'They were plain errors, and have the same messages.',
  },
  {
    change: 'SseError keeps its status in code',
    code: caught('error instanceof SseError && error.code === 401', CONNECT),
    unaffected: 'It had it there.',
  },
];

const AUTH: Row[] = [
  {
    change: 'there is one OAuthError',
    code: caught('error instanceof InvalidGrantError', CONNECT),
    rewritten: 'OAuthErrorCode.InvalidGrant',
  },
  {
    change: 'errorCode is code',
    code: caught("error.errorCode === 'invalid_grant'", CONNECT),
    marked: 'error-class',
    saying: 'errorCode',
  },
  {
    change: "finishAuth needs the callback's iss",
    code: "export const finish = query => transport.finishAuth(query.get('code'));",
    rewritten: "query.get('iss') ?? undefined",
  },
  {
    change: "auth needs the callback's iss",
    code: 'export const finish = (provider, authorizationCode) => auth(provider, { authorizationCode });',
    marked: 'auth-check',
    saying: '`iss`',
  },
  {
    change: 'the router promises iss',
    code: "export const router = mcpAuthRouter({ provider: { authorize: (_client, _params, res) => res.send('Log in') } });",
    marked: 'auth-check',
    saying: 'promises',
  },
  {
    change: "'all' credentials are no longer invalidated",
    code: "export const provider = { invalidateCredentials: scope => scope === 'all' && process.exit() };\nawait auth(provider, {});",
    marked: 'auth-check',
    saying: "'all'",
  },
  { change: 'metadata has to name its issuer', code: LOGIN, note: 'auth', saying: 'another issuer' },
  { change: 'the token endpoint needs TLS', code: LOGIN, note: 'auth', saying: 'https' },
  { change: 'credentials are bound to their issuer', code: LOGIN, note: 'auth', saying: '`issuer`' },
  { change: 'a failure of saveTokens rejects', code: LOGIN, note: 'auth', saying: 'saveTokens' },
  { change: 'a network failure in discovery rejects', code: LOGIN, note: 'auth', saying: 'network' },
  { change: 'a second 401 over SSE is an SdkHttpError', code: LOGIN, note: 'auth', saying: 'second 401' },
  { change: 'a step-up asks for the union of the scopes', code: LOGIN, note: 'auth', saying: 'scopes' },
  { change: 'registration has defaults', code: REGISTERS, note: 'auth', saying: 'application_type' },
  {
    change: 'a refused registration has its own class',
    code: REGISTERS,
    note: 'auth',
    saying: 'RegistrationRejectedError',
  },
  {
    change: 'discovery goes on after a 502, and an error with status 200 is an OAuthError',
    code: LOGIN,
    unaffected: 'The login failed in both cases before.',
  },
  {
    change: 'UnauthorizedError stays',
    code: caught('error instanceof UnauthorizedError', CONNECT),
    unaffected: 'connect still throws it, in every mode of negotiation.',
  },
];

export const SDK_CHANGES = { packages: PACKAGES, servers: SERVERS, clients: CLIENTS, errors: ERRORS, auth: AUTH };
