import { FALLBACK, type Opening } from '../eras';

/** Controls, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Makes a server's text one line of bounded length that cannot move the cursor or restyle the terminal. */
export function printable(text: string, limit = 300): string {
  const shown = text.length > limit ? `${text.slice(0, limit).replace(/\p{Surrogate}$/u, '')}…` : text;
  return shown.replace(UNPRINTABLE, character => {
    if (character === '\n') return '\\n';
    if (character === '\t') return ' ';
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function names(openings: Opening[]): string {
  return new Intl.ListFormat('en-GB').format(openings.map(name => (name === FALLBACK ? 'the fallback' : name)));
}
