import { oneLine, printable } from './plain-text';

// GitHub finds @names, #numbers, :emoji: and URLs after it has undone backslash escapes. Only code is left alone.

/** A phrase that a message itself put in backticks, or else any one word. */
const TOKEN = /`([^`]+)`(?=[.,;:!?)]*(?:\s|$))|\S+/g;
const HARMLESS_WORD = /^(?!.*(?:www\.|gh-\d))[\p{L}\p{N}.,;!?'"()/-]*:?$/iu;

function backticksAround(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

export function code(text: string): string {
  const content = printable(text);
  const ticks = backticksAround(content, 1);
  const padding = /^[` ]|[` ]$/.test(content) ? ' ' : '';
  return ticks + padding + content + padding + ticks;
}

/** A message for the middle of a line. Each word that Markdown or GitHub could act on is set as code. */
export function prose(message: string): string {
  return oneLine(message).replace(TOKEN, (token: string, quoted?: string) => {
    if (quoted !== undefined) return code(quoted);
    if (HARMLESS_WORD.test(token)) return token;
    const word = token.replace(/(?<=.)[.,;]$/, '');
    return code(word) + token.slice(word.length);
  });
}

export function codeBlock(language: string, lines: string[]): string {
  const content = lines.map(printable).join('\n');
  const fence = backticksAround(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** Code inside an HTML element, where backticks mean nothing. */
export function htmlCode(text: string): string {
  return `<code>${printable(text).replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`)}</code>`;
}
