import { parseEnv } from 'node:util';
import { filesIn } from '../manifest/workspace';
import { readSource } from '../project/read-source';
import type { Answers } from './answers';
import type { HttpTarget, StdioTarget } from './target';

const SECRET_NAME =
  /(key|token|secret|passw(or)?d|passphrase|credentials?|(^|[_-])(pass|pat|auth|sig|signature))($|[_-])/i;
/** A plain word, such as the password `postgres`, is too likely to be in a description as well. */
const UNLIKE_A_WORD = /^(?![a-z]+$).{8}/s;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** All that was given to the server and must not come back in a report or a baseline. */
export function secretsOf(target: StdioTarget | HttpTarget, answers: Answers): string[] {
  const args = target.launch?.args ?? [];
  const envFiles = filesIn('.').filter(file => /\/\.env(\.(?!example|sample|template)[^/]*)?$/.test(file));
  const named: [string, unknown][] = [
    ...Object.entries(process.env),
    ...Object.entries(target.launch?.variables ?? {}),
    ...envFiles.flatMap(file => Object.entries(parseEnv(readSource(file).text))),
    ...args.map((word, index): [string, string] => {
      const [, name = /^--?\w.*/.exec(args[index - 1] ?? '')?.[0] ?? '', value = word] =
        /^([\w-]+)=(.+)/s.exec(word) ?? [];
      return [name, value];
    }),
    ...(answers.elicitation ?? []).flatMap(({ content = {} }) => Object.entries(content)),
  ];
  const guessed = named
    .map(([name, value]) =>
      isSecretName(name) ? String(value) : (/:\/\/[^/:@]*:([^/@]+)@/.exec(String(value))?.[1] ?? ''),
    )
    .filter(value => UNLIKE_A_WORD.test(value));
  if (target.kind === 'stdio') return guessed;
  const inQuery = [...target.url.searchParams].filter(([name]) => isSecretName(name));
  return [...guessed, ...[...target.headers, ...inQuery].map(([, value]) => value)];
}
