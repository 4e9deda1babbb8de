// What the text of a file shows without parsing it, so that most of a large tree costs one read each.
import { readSource, type SourceText } from '../project/read-source';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';

export interface Scanned {
  /** What it seems to import. Strings in comments count too. */
  specifiers: string[];
  /** The modules that it gives types to with `declare module`. */
  declared: string[];
  /** A `.d.ts` file that describes code which is elsewhere, and has no types of the SDK's to tell of. */
  isStandIn: boolean;
  mentionsSdk: boolean;
  usesZod: boolean;
  /** It may use a server or a context that it gets from elsewhere, or it has one of our TODOs. */
  hasCue: boolean;
  mayOpenSessions: boolean;
  isBarrel: boolean;
  /** Libraries packed into one file, with no MCP code of the project's. */
  isBundle: boolean;
  /** Kept only where it mentions the SDK, and so is sure to be parsed. */
  source?: SourceText;
}

const SPECIFIER = /\b(?:from|import|require|module|[mM]ock\w*|Actual|resolve)\s*(?:\(\s*)?['"`]([^'"`\n]+)['"`]/g;
const DECLARED = /\bdeclare\s+module\s*['"]([^'"\n]+)['"]/g;
const VALUE = /^(export|declare)\s+(declare\s+|default\s+|abstract\s+)*(const|let|var|function|class)\b/m;
const V1_PATH = /['"]@modelcontextprotocol\/sdk\/[\w/-]+\.js['"]/;
const CUES = [
  /\.(tool|prompt|resource|register(Tool|Prompt|Resource)|set(Request|Notification)Handler)\b/,
  /\b(requestInfo|elicitInput|sendNotification|moduleNameMapper)\b|MCP error|TODO\(mcp-v2\//,
  // A test may get its server from the build, where no import leads.
  /\._(requestHandlers|registered(Tools|Prompts))\b/,
  // CORS lists and auth middleware import nothing from the SDK.
  /allow(ed)?-?headers|mcp-session-id|['"]initialize['"]|\bclientInfo\b/i,
];
const HINTS = [
  // The members of a handler's context, in both versions.
  /\b(signal|requestId|sessionId|authInfo|_meta|sendRequest|close\w*SSEStream|task(Id|Store|RequestedTtl)|mcpReq)\b/,
  // What is done with a server, a client or a transport.
  /\b(createMessage|listRoots|ping|send(LoggingMessage|ResourceUpdated|\w+ListChanged)|getClient(Version|Capabilities))\b/,
  /\b(register(Tool|Prompt|Resource)|set(Request|Notification)Handler|oninitialized|handle(Request|PostMessage)|callTool)\b/,
  /\.(connect|request|notification)\s*\(|['"`](tool|prompt|resource|(sampling|elicitation|roots|notifications)\/[\w/]+)['"`]/,
  // Tool tables and results, and output that would corrupt stdio.
  /\b((in|out)putSchema|structuredContent|isError|process\.stdout|console\.log)\b|\btype:\s*['"]text['"]/,
];
const SESSIONS = /\bsessionIdGenerator\b(?!\s*:\s*undefined\b)|\bSSEServerTransport\b/;
const RE_EXPORT = /\bexport\s+(\*|\{[^}]*\})\s*from\b|__exportStar\(/;
const BUNDLE_LENGTH = 500_000;
const MINIFIED = { length: 50_000, lineLength: 500 };
/** Generated code can be as large as a bundle, and register tools on a server that it is given. */
const REGISTRATION = /\.(tool|register(Tool|Prompt|Resource))\s*\(/;

function isMinified(text: string): boolean {
  const mostLines = Math.floor(text.length / MINIFIED.lineLength);
  return text.length >= MINIFIED.length && text.split(/[\r\n]/, mostLines + 1).length <= mostLines;
}

const isLarge = (text: string): boolean => text.length >= BUNDLE_LENGTH || isMinified(text);

export function scan(path: string): Scanned {
  const source = readSource(path);
  const { text } = source;
  // Copied, because a slice of a string keeps all of it in memory.
  const named = (pattern: RegExp): string[] =>
    structuredClone([...text.matchAll(pattern)].map(([, name = '']) => name));
  const specifiers = named(SPECIFIER);
  const mentionsSdk = specifiers.some(specifier => parseSpecifier(specifier)) || V1_PATH.test(text);
  const isTooLarge = isLarge(text);
  const isBundle = isTooLarge && !mentionsSdk && !REGISTRATION.test(text);
  const hasCue = !isTooLarge && CUES.some(cue => cue.test(text));
  return {
    specifiers,
    declared: path.endsWith('.d.ts') ? named(DECLARED) : [],
    isStandIn: path.endsWith('.d.ts') && !mentionsSdk && VALUE.test(text),
    mentionsSdk,
    usesZod: specifiers.some(specifier => isZodSpecifier(specifier) || specifier === 'zod-to-json-schema'),
    hasCue,
    mayOpenSessions: !isBundle && SESSIONS.test(text),
    isBarrel: RE_EXPORT.test(text),
    isBundle,
    source: mentionsSdk ? source : undefined,
  };
}

/** Whether it has a word of MCP's that other code has too. That counts only in the few files that MCP code imports. */
export function hasHint(path: string, { isBundle, hasCue }: Scanned): boolean {
  if (isBundle || hasCue) return !isBundle;
  const { text } = readSource(path);
  return isLarge(text) || HINTS.some(hint => hint.test(text));
}
