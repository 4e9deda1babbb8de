export interface Rule {
  /** A TODO is written above the code and keeps `check` red. A note is only in the report. */
  level: 'todo' | 'note';
  /** When the rule applies. */
  summary: string;
  /**
   * What to do, by cause. A step is also the second line of a TODO, and that is how a later run knows the line as ours:
   * never reword one that was released without keeping its old text under another key.
   */
  steps: { default: string } & Record<string, string>;
  /** Only the run that rewrote the code could see the cause, so the TODO stays until a person deletes it. */
  lasting?: true;
}

const catalogue = {
  'held-at-2025': {
    level: 'todo',
    summary: 'A serving site was left on the 2025 protocol, because 2026-07-28 would not work there.',
    steps: {
      default: 'Resolve or waive each TODO named here, then run mcp-v2-transforms again.',
      shape: 'Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.',
      alone: 'Run `npx mcp-v2-transforms` on the whole project, which can see and write other files.',
    },
  },
  'session-state': {
    level: 'todo',
    summary: 'Something is kept per session, and 2026-07-28 has no sessions.',
    steps: {
      default: 'Return an id for this state from one tool and take it as an argument in the others.',
      map: 'Keep it while you serve 2025 clients and waive this TODO, or delete it along with the session routes.',
    },
  },
  'session-guard': {
    level: 'todo',
    summary: 'A check runs only when a session opens, or only when one resumes. A 2026-07-28 request would skip it.',
    steps: {
      default:
        'Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.',
    },
  },
  'client-request': {
    level: 'todo',
    summary: 'The server sends a request to the client, which 2026-07-28 does not allow.',
    steps: {
      default: 'Return inputRequired(...) from the handler, or take the answer as a tool argument.',
      ping: 'Remove the ping, or waive this TODO if a failed one does no harm.',
    },
  },
  handshake: {
    level: 'todo',
    summary: 'Work depends on the initialize handshake, which a 2026-07-28 client never sends.',
    steps: {
      default: 'Move the work to start-up, or into the handlers that need it.',
    },
  },
  subscriptions: {
    level: 'todo',
    summary: 'A 2026-07-28 client would no longer get a change notification.',
    steps: {
      default: 'Publish the change with handler.notify on a createMcpHandler that lives as long as the process.',
      subscribe:
        'Send every update regardless of this handler, since the SDK filters them for listeners, then waive this TODO.',
    },
  },
  'client-identity': {
    level: 'todo',
    summary: "The client's name, version or capabilities are read from the handshake.",
    steps: {
      default: 'Read it in a handler: from ctx.mcpReq.envelope, or from the old getter if there is no envelope.',
    },
  },
  'shared-server': {
    level: 'todo',
    summary: 'One server instance answers many HTTP connections, and v2 refuses a second one while the first is open.',
    steps: { default: 'Build the server in a function, and call that function for each connection.' },
  },
  tasks: {
    level: 'todo',
    summary: 'The experimental Tasks API is used. v2 does not have it, in either era.',
    steps: { default: 'Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.' },
  },
  'removed-api': {
    level: 'todo',
    summary: 'A v1 export or member has no home in the v2 packages.',
    steps: { default: 'Replace it, then run mcp-v2-transforms again to drop the v1 package.' },
  },
  'v1-library': {
    level: 'todo',
    summary: 'A library takes or makes a v1 server or client, so the code around it stays on v1.',
    steps: { default: 'Upgrade the library to a release on v2, or waive this TODO if it accepts v2, then run again.' },
  },
  registration: {
    level: 'todo',
    summary: 'A tool, prompt, resource or handler is registered in a way that could not be rewritten safely.',
    steps: {
      default: 'Call registerTool, registerPrompt or registerResource with a config object.',
      method: "Pass the method name and schemas instead: setRequestHandler('name', { params, result }, handler).",
    },
  },
  'handler-context': {
    level: 'todo',
    summary: 'Code may still expect the flat v1 `extra` object.',
    steps: { default: 'Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.' },
  },
  'request-info': {
    level: 'todo',
    lasting: true,
    summary: '`extra.requestInfo` is now a web Request, and it goes somewhere that could not be followed.',
    steps: {
      default: 'Check that the receiver calls headers.get(name) and takes url as a string, then delete this TODO.',
    },
  },
  'error-class': {
    level: 'todo',
    summary: 'Code tells errors apart in a way that v2 has split or renamed.',
    steps: {
      default: 'Use SdkError for timeouts and closed connections, SdkHttpError for HTTP, ProtocolError for the rest.',
      oauth: 'For errors of a client, import OAuthError from @modelcontextprotocol/client and compare its code.',
    },
  },
  'changed-behaviour': {
    level: 'todo',
    summary: 'Code matches on something that v2 words or reports differently.',
    steps: {
      default: "Match on the error's class and code instead of its text.",
      unknownTool: 'Expect the call to reject with a ProtocolError whose code is -32602.',
      internals: 'Use the public API, or check this against v2 and waive this TODO.',
      messageInfo: 'Use `request` in its place. It is a web Request, so a header is `request.headers.get(name)`.',
      origin: 'Pass allowedOrigins if browsers on other origins call this server, or else waive this TODO.',
    },
  },
  'test-double': {
    level: 'todo',
    summary: 'A mock stands in for a part of the SDK that has another shape in v2.',
    steps: { default: 'Give the mock the v2 name and arguments, and update what the test expects of it.' },
  },
  'zod-version': {
    level: 'todo',
    summary: 'A schema reaches the SDK from a zod older than 4.2, which makes tools/list fail or lose descriptions.',
    steps: { default: 'Move to zod 4.2 or later, or run mcp-v2-transforms on the whole project with --zod upgrade.' },
  },
  'zod-meaning': {
    level: 'todo',
    lasting: true,
    summary: '`--zod upgrade` moved a use of zod that zod 4 reads differently.',
    steps: { default: 'Check this against zod 4 and adjust it, then delete this TODO.' },
  },
  'official-codemod': {
    level: 'todo',
    summary: 'A pass of the official codemod asks for a change by hand.',
    steps: { default: 'Make that change, or waive this TODO if it does not apply.' },
  },
  'zod-kept': {
    level: 'note',
    summary: 'A package stays on zod 3 behind the adapter in the helper file.',
    steps: { default: 'Nothing is needed. To move to zod 4, run again with --zod upgrade.' },
  },
  manifest: {
    level: 'note',
    summary: 'A change to a package.json, or one that was left out, affects the people who install the package.',
    steps: {
      default: 'Check it before you publish.',
      undeclared: 'Declare these packages wherever this project lists its dependencies.',
    },
  },
  'client-negotiation': {
    level: 'note',
    summary: 'A client still speaks only the 2025 protocol.',
    steps: { default: 'Run again with --client-negotiation auto to let it use 2026-07-28 where a server offers it.' },
  },
  auth: {
    level: 'note',
    summary: 'Authorisation code keeps working, but v2 checks more or has deprecated it.',
    steps: { default: "Read the Auth section of the SDK's upgrade guide, and try the flow against your provider." },
  },
  logging: {
    level: 'note',
    summary: 'A 2026-07-28 client will not get these log messages.',
    steps: { default: 'Log to stderr, or with ctx.mcpReq.log inside a handler.' },
  },
  deprecated: {
    level: 'note',
    summary: 'Roots, Sampling, Logging or the SSE transport is used. Each is deprecated and still works.',
    steps: { default: 'Nothing is needed now. Plan to move off it before the next major release of the SDK.' },
  },
  stdout: {
    level: 'note',
    summary: 'A stdio server writes to stdout, which corrupts the protocol stream.',
    steps: { default: 'Write to stderr instead, for example with console.error.' },
  },
  'official-advice': {
    level: 'note',
    summary: 'A pass of the official codemod has advice that needs no change.',
    steps: { default: 'Check whether it applies.' },
  },
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof catalogue;
export type StepOf<Id extends RuleId> = keyof (typeof catalogue)[Id]['steps'] & string;

export const RULES: Readonly<Record<RuleId, Rule>> = catalogue;
export const RULE_IDS = Object.keys(catalogue) as RuleId[];

export function isRuleId(id: string): id is RuleId {
  return Object.hasOwn(catalogue, id);
}

export function nextStep<Id extends RuleId>(rule: Id, cause?: StepOf<Id>): string {
  return RULES[rule].steps[cause ?? 'default'] ?? RULES[rule].steps.default;
}
