import { NONE, append, flatMap } from '../collections';
import { byPosition, keyOf, type Node } from './ast';

/** One key, some keys, or those that match. */
export type Keys = string | ReadonlySet<string> | RegExp;

/** Nodes by their fixed keys. Dozens of rules each look for a few, and most files have none of them. */
export class KeyIndex<Item extends Node> {
  readonly computed: Item[] = [];
  private readonly byKey = new Map<string, Item[]>();

  constructor(items: Item[]) {
    for (const item of items) {
      const key = keyOf(item);
      if (key === undefined) this.computed.push(item);
      else append(this.byKey, key, item);
    }
  }

  /** The array may be shared. */
  named(keys: Keys): Item[] {
    if (typeof keys === 'string') return this.byKey.get(keys) ?? NONE;
    const present =
      keys instanceof RegExp
        ? [...this.byKey.keys()].filter(key => keys.test(key))
        : [...keys].filter(key => this.byKey.has(key));
    if (present.length < 2) return present.length === 0 ? NONE : this.named(present[0]!);
    return flatMap(present, key => this.named(key)).sort(byPosition);
  }
}
