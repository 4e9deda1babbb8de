import type { Comparison } from './difference';
import { isObject, type JsonObject } from './json';

/** A lost capability is a difference. A new one harms no client. */
export function compareCapabilities(before: JsonObject, after: JsonObject): Comparison {
  // Completions are compared by their values.
  const [old = [], current = []] = [before, after].map(all => declaredIn({ ...all, completions: undefined }));
  const onlyIn = (these: string[], those: string[]): string[] =>
    these
      .filter(name => !those.includes(name))
      .filter((name, _, all) => !all.some(parent => name.startsWith(`${parent}.`)));
  return {
    differences: onlyIn(old, current).map(name => ({ subject: `capability ${name}`, change: 'removed' })),
    notes: onlyIn(current, old).map(name => `capability ${name}: added`),
  };
}

function declaredIn(capabilities: JsonObject): string[] {
  return Object.entries(capabilities).flatMap(([name, value]) => {
    if (isObject(value)) return [name, ...declaredIn(value).map(inner => `${name}.${inner}`)];
    if (value === undefined || value === false) return [];
    return value === true ? name : `${name}=${JSON.stringify(value)}`;
  });
}
