import path from 'node:path';
import { UsageError } from '../usage-error';
import { readAnswers, type Answers } from './answers';
import { ERAS, LEGACY, MODERN, type Era } from './eras';
import type { Format } from './formats';
import { isObject } from './json';
import { redactor, type Redact } from './redact';
import { secretsOf } from './secrets';
import type { Request } from './snapshot';
import type { HttpTarget, StdioTarget } from './target';

/** The options as commander hands them over. */
export interface VerifyFlags {
  url?: string;
  sse?: boolean;
  header?: string[];
  env?: string[];
  era?: Era;
  call?: string[];
  prompt?: string[];
  read?: string[];
  answers?: string;
  save?: string;
  against?: string;
  againstRef?: string;
  format: Format;
  timeout: string;
}

export interface VerifyOptions extends Pick<VerifyFlags, 'save' | 'against' | 'againstRef' | 'format'> {
  target: StdioTarget | HttpTarget;
  eras: readonly Era[];
  requests: Request[];
  /** Also get the prompts and read the resources, since there is or will be something to compare them with. */
  readsAll: boolean;
  answers: Answers;
  redact: Redact;
  timeoutMs: number;
}

const MAX_TIMEOUT_SECONDS = 86_400;
const AUTO_PORT = /(?<=^https?:\/\/[^/]+):auto(?=[/?]|$)/;

/** No message here repeats a header, a URL or a stray argument: any of them may hold a token. */
export function parseOptions(command: string[], flags: VerifyFlags): VerifyOptions {
  const { save, against, againstRef } = flags;
  if (save === '' || against === '') throw new UsageError('--save and --against need a file name.');
  if (save && against && path.resolve(save) === path.resolve(against)) {
    throw new UsageError('--save would overwrite the baseline that --against reads. Give it another file.');
  }
  if (againstRef === '') throw new UsageError('--against-ref needs a git ref, such as HEAD.');
  if (againstRef && against) throw new UsageError('Give --against or --against-ref, not both.');
  if (againstRef && command.length === 0) {
    throw new UsageError('--against-ref needs the command that starts the server, after --.');
  }
  if (flags.sse && flags.era === MODERN) throw new UsageError(`HTTP+SSE has no ${MODERN}. Leave out --sse or --era.`);
  const requests = [
    ...(flags.read ?? []).map((name): Request => ({ method: 'resources/read', name, arguments: {} })),
    ...parseRequests('prompts/get', flags.prompt ?? []),
    ...parseRequests('tools/call', flags.call ?? []),
  ];
  const target = parseTarget(command, flags);
  const answers = flags.answers === undefined ? {} : readAnswers(flags.answers);
  return {
    target,
    eras: flags.sse ? [LEGACY] : flags.era ? [flags.era] : ERAS,
    requests,
    readsAll: Boolean(save ?? against ?? againstRef),
    answers,
    redact: redactor(secretsOf(target, answers)),
    timeoutMs: parseTimeout(flags.timeout),
    save,
    against,
    againstRef,
    format: flags.format,
  };
}

function parseTarget([command, ...args]: string[], flags: VerifyFlags): StdioTarget | HttpTarget {
  const { url, sse, header = [], env = [] } = flags;
  const launch = command ? { command, args, variables: Object.fromEntries(env.map(parseVariable)) } : undefined;
  if (!launch && env.length > 0) throw new UsageError('--env needs the command that starts the server, after --.');
  if (url !== undefined) {
    // The rest of such a header would be taken for the command, and shown when that does not start.
    if (command && header.some(text => /:\s*(bearer|basic|token)?$/i.test(text))) {
      throw new UsageError('A --header with spaces needs quotes.');
    }
    const findsPort = AUTO_PORT.test(url);
    if (findsPort && !launch) throw new UsageError('The port auto needs the command that starts the server, after --.');
    const headers = header.map(parseHeader);
    return { kind: 'http', url: parseUrl(url.replace(AUTO_PORT, '')), findsPort, headers, sse, launch };
  }
  if (!launch) throw new UsageError('Name a server: verify -- <command...> or verify --url <url>.');
  if (header.length > 0) throw new UsageError('--header needs --url: a stdio server gets no headers.');
  if (sse) throw new UsageError('--sse needs --url.');
  return { kind: 'stdio', launch };
}

function parseVariable(text: string, index: number): [string, string] {
  const [, name, value = ''] = /^(\w+)=(.*)/s.exec(text) ?? [];
  if (!name) throw new UsageError(`--env number ${index + 1} is not a valid NAME=value.`);
  return [name, value];
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new UsageError('--url must be a full address that starts with http:// or https://.');
  }
  if (url.username || url.password) {
    throw new UsageError('--url cannot hold credentials. Pass them as --header "Authorization: ...".');
  }
  return url;
}

function parseHeader(text: string, index: number): [string, string] {
  const colon = text.indexOf(':');
  const name = text.slice(0, Math.max(colon, 0));
  const value = text.slice(colon + 1).trim();
  try {
    new Headers().set(name, value);
  } catch {
    throw new UsageError(`--header number ${index + 1} is not a valid "Name: value".`);
  }
  return [name, value];
}

function parseRequests(method: 'tools/call' | 'prompts/get', [name, json, ...rest]: string[]): Request[] {
  if (name === undefined) return [];
  let args: unknown;
  try {
    args = JSON.parse(json ?? '');
  } catch {
    // Reported below, with JSON that is not an object.
  }
  if (!isObject(args)) {
    const flag = method === 'tools/call' ? '--call' : '--prompt';
    throw new UsageError(
      `${flag} takes a name and a JSON object, as in ${flag} find '{"city":"Oslo"}' -- <command...>.`,
    );
  }
  return [{ method, name, arguments: args }, ...parseRequests(method, rest)];
}

function parseTimeout(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
    throw new UsageError(`--timeout takes a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
  }
  return Math.ceil(seconds * 1000);
}
