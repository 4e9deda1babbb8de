import { isObject } from './json';

/** Hiding a value such as `1` or `eu` would garble ordinary text and protect nothing. */
const SHORTEST_SECRET = 4;
/** Below this length a value may also be part of a word, as `test` is of `latest`. */
const SHORTEST_UNMISTAKABLE = 12;

/** Returns a copy of any JSON value with the secrets replaced. */
export type Redact = <Value>(value: Value) => Value;

/** Servers echo credentials in errors, results and even descriptions, so all that they send goes through this. */
export function redactor(given: string[]): Redact {
  const secrets = given
    .flatMap(credentialsIn)
    .flatMap(secret => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
    .filter(secret => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(secrets.map(toPattern).join('|') || '(?!)', 'g');
  return value => mapText(value, text => text.replace(pattern, '[redacted]'));
}

/** A copy of a JSON value in which each string and key has been changed. */
export function mapText<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map(item => mapText(item, change)) as Value;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapText(item, change)])) as Value;
}

/** The whole value, what follows a scheme such as `Bearer`, and the value of each cookie. */
function credentialsIn(value: string): string[] {
  const cookies = Array.from(value.matchAll(/=([^;,\s]+)/g), ([, cookie = '']) => cookie);
  return [value, value.replace(/^[\w-]+\s+/, ''), ...cookies];
}

function toPattern(secret: string): string {
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return secret.length >= SHORTEST_UNMISTAKABLE ? literal : `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`;
}
