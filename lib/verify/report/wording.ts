import { clip, printable } from '../../report/plain-text';
import { FALLBACK, type Opening } from '../eras';

/** Makes a server's text one line of bounded length that cannot move the cursor or restyle the terminal. */
export const shortLine = (text: string, limit = 300): string =>
  printable(clip(text, limit).replaceAll('\n', '\\n').replaceAll('\t', ' '));

export function names(openings: Opening[]): string {
  return new Intl.ListFormat('en-GB').format(openings.map(name => (name === FALLBACK ? 'the fallback' : name)));
}
