import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from './json';

export interface Difference {
  /** Such as `tool add, argument a`. */
  subject: string;
  /** Such as `removed` or `description changed`. */
  change: string;
  values?: { before: unknown; after: unknown };
}

export interface Comparison {
  differences: Difference[];
  /** What a reader should know, although it harms no client. */
  notes: string[];
}

/** One difference for each field whose value is not the same. */
export function compareFields(
  subject: string,
  before: JsonObject,
  after: JsonObject,
  skip: string[] = [],
): Difference[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter(field => !skip.includes(field) && !isDeepStrictEqual(before[field], after[field]))
    .map(field => ({ subject, change: `${field} changed`, values: { before: before[field], after: after[field] } }));
}
