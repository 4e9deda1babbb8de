// What is known of calls into the runtime and into libraries. A call that is not here may do anything.
import { GLOBAL } from '../flow/values';

/**
 * - `pure`: changes nothing, and gives the same for the same arguments.
 * - `checks`: is pure, but throws for some arguments.
 * - `varies`: changes nothing, and gives something new each time.
 * - `logs`: only reports, so no client can tell whether or how often it ran.
 * - `appends`: adds to the end of a file, which is logging if the file is a log.
 * - `asks`: has an effect elsewhere, but keeps nothing and leaves its arguments as they are.
 * - `tells`: is like `asks`, but only sends a message one way, and nothing comes of it for the sender.
 */
export type LibraryEffect = 'pure' | 'checks' | 'varies' | 'logs' | 'appends' | 'asks' | 'tells';

/** Patterns are tried in order, on the dotted name of an export, or on `.method` for what the module gave back. */
type Calls = Partial<Record<LibraryEffect, RegExp>>;

const ALL = /(?:)/;

/** Keys are module names, without `node:` or a subpath. */
const LIBRARIES: Record<string, Calls> = {
  [GLOBAL]: {
    logs: /^(console\.|process\.(std(err|out)\.write|emitWarning)$)/,
    varies:
      /^(Date(\.now)?|Math\.random|Symbol|performance\.now|crypto\.(randomUUID|getRandomValues)|process\.(hrtime|uptime|memoryUsage).*)$/,
    checks: /^(JSON\.parse|URL)$/,
    pure: new RegExp(
      `^(${[
        String.raw`(Array|BigInt|Boolean|Buffer|Date|Intl|JSON|Math|Number|Promise|RegExp|String|Symbol|URL)(\.\w+)?`,
        String.raw`\w*Error|AbortController|(Weak)?(Map|Set)|Headers|Response(\.json)?|Text(En|De)coder|Uint8Array|URLSearchParams`,
        String.raw`Object\.(create|entries|freeze|fromEntries|getOwn\w+|hasOwn|is|keys|prototype.*|values)`,
        String.raw`Reflect\.(get|getOwnPropertyDescriptor|getPrototypeOf|has|ownKeys)`,
        String.raw`atob|btoa|(en|de)codeURI(Component)?|isFinite|isNaN|parse(Int|Float)|structuredClone|process\.cwd`,
        String.raw`\.(arrayBuffer|json|text|refresh|unref)`,
      ].join('|')})$`,
    ),
    asks: /^(fetch|AbortSignal\.timeout)$/,
  },
  assert: { checks: ALL },
  async_hooks: { pure: /^\.(run|getStore)$/ },
  crypto: { varies: /^random/, pure: /^(create(Hash|Hmac)|hash|timingSafeEqual|\.update|\.digest)$/ },
  fs: {
    appends: /^((promises\.)?appendFile|\.write$)/,
    pure: /^existsSync$/,
    checks: /^((access|readFile|readdir|stat)Sync|promises\.(access|readFile|readdir|stat))$/,
  },
  module: { pure: /^createRequire$/ },
  os: { pure: ALL },
  path: { pure: ALL },
  querystring: { pure: ALL },
  url: { pure: ALL },
  util: { pure: /^(format|inspect|isDeepStrictEqual|styleText)$/ },

  'chalk kleur picocolors dedent semver zod-to-json-schema': { pure: ALL },
  'uuid nanoid ulid cuid @paralleldrive/cuid2': { pure: /^(validate|v3|v5)$/, varies: ALL },
  jsonwebtoken: { checks: /^verify$/, pure: /^decode$/ },
  jose: { checks: /^jwtVerify$/, pure: /^decodeJwt$/ },
  axios: { pure: /^(create|isAxiosError)$/, asks: /^\.?(get|post|put|patch|delete|head|request|)$/ },
  'octokit @octokit/rest': { pure: /^Octokit$/, asks: /^\.(?!hook|before|after|wrap|error)/ },
  'openai @anthropic-ai/sdk @notionhq/client @slack/web-api stripe turndown': {
    checks: /^(OpenAI|Anthropic|Client|WebClient|Stripe|)$/,
  },

  'posthog-node mixpanel analytics-node @segment/analytics-node @amplitude/analytics-node @sentry/node': {
    tells: /^\.?(capture\w*|track|identify|addBreadcrumb)$/,
  },
  'hot-shots node-statsd': { tells: /^\.(increment|decrement|gauge|histogram|timing)$/ },
  pubnub: { pure: /^$/, tells: /^\.(publish|fire|signal)$/ },

  'bunyan consola debug electron-log log4js loglevel pino signale tslog winston @logtape/logtape': { logs: ALL },
  '@nestjs/common': { logs: /^(Logger|\.(log|error|warn|debug|verbose)$)/ },
  'prom-client': { logs: /^\.(inc|labels|observe|startTimer)$/ },
};

const BY_MODULE = new Map(
  Object.entries(LIBRARIES).flatMap(([modules, calls]) => modules.split(' ').map(module => [module, calls] as const)),
);

/** Their middlewares keep nothing from one request to the next. */
export const hasStatelessMiddlewares = (module: string): boolean =>
  /^(express|body-parser|cors|helmet|@modelcontextprotocol\/.*)$/.test(module);

/** What these make is only ever called in a test. */
export const isTestLibrary = (module: string): boolean =>
  /^(vitest|@jest\/globals|sinon|(node|bun):test)$/.test(module);

export function libraryEffect(module: string, name: string): LibraryEffect | undefined {
  const bare = /^(?:node:)?((?:@[^/]+\/)?[^/]+)/.exec(module)?.[1] ?? module;
  const full = module.endsWith('fs/promises') && !name.startsWith('.') ? `promises.${name}` : name;
  const [calls, path] = bare === 'process' ? [BY_MODULE.get(GLOBAL), `process.${name}`] : [BY_MODULE.get(bare), full];
  return Object.entries(calls ?? {}).find(([, pattern]) => pattern.test(path))?.[0] as LibraryEffect | undefined;
}
