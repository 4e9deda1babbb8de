// What ESLint's `max-len` allows.
import type { CommentLimit } from '../rules/wrapping';

export interface MaxLen {
  code: number;
  /** Not set if a comment may be of any length. */
  comments?: CommentLimit;
}

const DEFAULT_WIDTH = 80;
const DEFAULT_TAB_WIDTH = 4;
/** Shared settings, with what they make of the rule. The first turns off what the others turn on. */
const PRESETS: [name: RegExp, rule: string][] = [
  [/config-prettier|prettier\/recommended|extends['"]?:[^\]:]*[\s'"]prettier\b/, 'off'],
  [/\bairbnb\b/, '[error, 100, 2]'],
  [/config-google|extends['"]?:[^\]:]*[\s'"]google\b/, '[error, 80, 2]'],
];
/** The rule's settings: a list in brackets, a YAML list, or a bare level. */
const RULE = /max-len['"]?\s*:\s*(\[[^]*?\](?=\s*(?:[,}\n]|$))|(?:\s*(?:- |\w+: ).*)+|['"]?\w+)/;

/** Takes the text of the settings, nearest first. */
export function maxLenIn(settings: string): MaxLen | undefined {
  const rule = RULE.exec(settings)?.[1] ?? PRESETS.find(([name]) => name.test(settings))?.[1];
  if (rule === undefined || /^\W*(off|0)\b/.test(rule)) return undefined;
  const option = (name: string): string | undefined =>
    new RegExp(String.raw`\b${name}['"]?\s*:\s*(\w+)`).exec(rule)?.[1];
  const numberOf = (name: string): number | undefined => Number(option(name)) || undefined;
  const [, first, second] = /^\W*\w+[-,\s'"]+(\d+)(?:[-,\s]+(\d+))?/.exec(rule) ?? [];
  const code = numberOf('code') ?? Number(first ?? DEFAULT_WIDTH);
  const tabWidth = numberOf('tabWidth') ?? Number(second ?? DEFAULT_TAB_WIDTH);
  const comments = { width: numberOf('comments') ?? code, tabWidth };
  return option('ignoreComments') === 'true' ? { code } : { code, comments };
}
