import { readFileSync } from 'node:fs';

/** Throws what `unusable` makes of the reason. The parser's message is left out, since it quotes the file. */
export function readJsonFile(file: string, unusable: (reason: string) => Error): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    if (error instanceof SyntaxError) throw unusable('it is not JSON');
    const { code, message } = error as NodeJS.ErrnoException;
    throw unusable(code === 'ENOENT' ? 'there is no such file' : message);
  }
}
