import { append } from '../collections';
import { keyOf, type Node } from './ast';

/** One key, some keys, or those that match. */
export type Keys = string | ReadonlySet<string> | RegExp;

const NONE: never[] = [];

/** Nodes by their fixed keys. Dozens of rules each look for a few, and most files have none of them. */
export class KeyIndex<Item extends Node> {
  readonly computed: Item[] = [];
  private readonly byKey = new Map<string, Item[]>();

  constructor(private readonly items: Item[]) {
    for (const item of items) {
      const key = keyOf(item);
      if (key === undefined) this.computed.push(item);
      else append(this.byKey, key, item);
    }
  }

  /** In the order in which they were given. The array may be shared. */
  named(keys: Keys): Item[] {
    if (typeof keys === 'string') return this.byKey.get(keys) ?? NONE;
    const present: string[] = [];
    if (keys instanceof RegExp) for (const key of this.byKey.keys()) if (keys.test(key)) present.push(key);
    if (!(keys instanceof RegExp)) for (const key of keys) if (this.byKey.has(key)) present.push(key);
    if (present.length < 2) return present.length === 0 ? NONE : this.named(present[0]!);
    const wanted = new Set(present);
    return this.items.filter(item => wanted.has(keyOf(item)!));
  }
}
