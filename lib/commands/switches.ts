// Finds the flag or variable by which a program is told which transport to serve. It reads text, since the modules that
// hold a program's settings are seldom among the parsed ones.
import type { EntryPoint } from '../result';

type Transport = EntryPoint['transport'];

export interface Switch {
  args: string[];
  /** `NAME=value`. */
  variable?: string;
}

/** What programs call each transport, the least ambiguous first. */
const WORDS: Record<Transport, string[]> = {
  stdio: ['stdio'],
  http: ['streamable[-_]?http', 'http[-_]?stream(?:able)?', 'streamable', 'http'],
  sse: ['sse'],
};
/** These take options by their bare names. */
const NAMING_PARSERS = /\bparseArgs\b.*['"](node:)?util['"]|['"](yargs|meow|citty)['"/]/;
const PORT = '3000';

/** `offered` has the program's transports, and `texts` the code of each of its modules. */
export function switchTo(transport: Transport, offered: Transport[], texts: string[]): Switch | undefined {
  // A program from before Streamable HTTP means SSE by "http".
  const words = [...WORDS[transport], ...(transport === 'sse' && !offered.includes('http') ? ['http'] : [])];
  const named = byValue(words, texts) ?? byName(words, texts);
  if (named) return named;
  if (transport !== 'stdio') return offered.length === 2 && offered.includes('stdio') ? byPort(texts) : undefined;
  // It is what is left when no switch is given.
  const others = [...offered.filter(other => other !== 'stdio').flatMap(other => WORDS[other]), 'http'];
  const asDefault = new RegExp(String.raw`(\?\?|\|\||default[:(]|[^=!]=|['"],) ?['"](${others.join('|')})['"]`);
  const isChosen = byValue(others, texts) && !firstMatch(texts, asDefault);
  return isChosen || byName(others, texts) || byPort(texts) ? { args: [] } : undefined;
}

function firstMatch(texts: string[], pattern: RegExp): RegExpExecArray | undefined {
  return texts.reduce<RegExpExecArray | undefined>(
    (found, text) => found ?? pattern.exec(text) ?? undefined,
    undefined,
  );
}

/** `--transport http` or `MCP_TRANSPORT=http`. */
function byValue(words: string[], texts: string[]): Switch | undefined {
  const asChoice = (word: string): RegExp =>
    new RegExp(
      String.raw`['"](${word})['"](?<=(?:transport|mode|type\b|stdio|\bcase |\b${word} ?[=:] ).{0,80}['"]${word}['"])`,
      'i',
    );
  const [, value] = words.map(word => firstMatch(texts, asChoice(word))).find(Boolean) ?? [];
  if (!value) return undefined;
  const flag = flagNamed('transport(?:-type)?', texts);
  if (flag) return { args: flag.isJoined ? [`${flag.name}=${value}`] : [flag.name, value] };
  const [, name] = firstMatch(texts, /\benv(?:\.|\[['"])((?:[A-Z]+_)*TRANSPORT(?:_TYPE|_MODE)?|MCP_MODE)\b/) ?? [];
  return name ? { args: [], variable: `${name}=${value}` } : undefined;
}

/** `--http` or `USE_HTTP=true`. */
function byName(words: string[], texts: string[]): Switch | undefined {
  for (const word of words) {
    const flag = flagNamed(word, texts);
    if (flag && flag.value === undefined && !flag.isJoined) return { args: [flag.name] };
    if (flag?.value?.includes('port')) return { args: [flag.name, PORT] };
    const variable = `(?:MCP_|USE_|ENABLE_)*${word.toUpperCase()}(?:_MODE|_ENABLED|_SERVER)?`;
    const [, name, value] =
      firstMatch(texts, new RegExp(String.raw`\b(${variable})['"\])]* ===? ['"](true|1)['"]`)) ?? [];
    if (name) return { args: [], variable: `${name}=${value}` };
  }
  return undefined;
}

/** `--port 3000`, in a program that listens only if it is given one. */
function byPort(texts: string[]): Switch | undefined {
  for (const word of ['port', 'listen']) {
    const asking = texts.filter(text => new RegExp(String.raw`if \((\w+\.)?${word}( !== undefined)?\)`).test(text));
    const flag = flagNamed(word, asking);
    if (flag) return { args: flag.isJoined ? [`${flag.name}=${PORT}`] : [flag.name, PORT] };
  }
  return undefined;
}

interface Flag {
  name: string;
  /** What its declaration calls a value that it needs. */
  value?: string;
  /** It is read as `--name=value`. */
  isJoined?: boolean;
}

function flagNamed(word: string, texts: string[]): Flag | undefined {
  const spelled = firstMatch(
    texts,
    new RegExp(String.raw`['"](?:-\w,? )?(--${word})(?: <([^>]+)>| \[[^\]]+\]|(=))?['"]`),
  );
  if (spelled) return { name: spelled[1]!, value: spelled[2], isJoined: spelled[3] !== undefined };
  const declaration = new RegExp(String.raw`\b(${word})['"]?[:,] \{[^{}]*?\btype: ['"](string|number|boolean)['"]`);
  const [, name, type] =
    firstMatch(
      texts.filter(text => declaration.test(text) && NAMING_PARSERS.test(text)),
      declaration,
    ) ?? [];
  return name ? { name: `--${name}`, value: type === 'boolean' ? undefined : type } : undefined;
}
