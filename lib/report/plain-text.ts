// Control characters, and the marks that reorder or break a line on screen.
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
// A GitHub runner obeys a log line that starts with `::` or holds `##[`.
const WORKFLOW_COMMAND = /(?<=^\s*):(?=:)|(?<=##)\[/g;

function escaped(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  return hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex.padStart(2, '0')}`;
}

/** One line of a user's text, with whatever a terminal or a CI log would act on spelled out as an escape. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped).replace(WORKFLOW_COMMAND, escaped);
}

/** A message on one line. Unlike in a path, a line break in a message is only layout. */
export function oneLine(message: string): string {
  const lines = message.split('\n').map(line => line.trim());
  return printable(lines.filter(Boolean).join(' '));
}

export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
