import type { Node } from '../../source/ast';

/** A place in zod 3 code that is not known to mean the same in zod 4. */
export interface Difference {
  node: Node;
  /** A sentence without its full stop. */
  reason: string;
  /** What `--zod upgrade` does about it. With `none`, only wording changes or the compiler will tell. */
  remedy: 'mark' | 'none' | 'record-key' | 'error-params' | 'issues' | 'to-json-schema';
}
