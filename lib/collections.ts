/** For an answer that is mostly empty. It is shared, so leave it as it is. */
export const NONE: never[] = [];

export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** For long lists, and for code that runs for each node. The method of arrays takes four times as long over an item. */
export function flatMap<Item, Part>(items: Iterable<Item>, partsOf: (item: Item) => Part | readonly Part[]): Part[] {
  const all: Part[] = [];
  for (const item of items) {
    const parts = partsOf(item);
    if (!Array.isArray(parts)) all.push(parts as Part);
    else for (let i = 0; i < parts.length; i++) all.push(parts[i]);
  }
  return all;
}

export function getOrCreate<Key, Item>(map: Map<Key, Item>, key: Key, create: () => Item): Item {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Item;
  const created = create();
  map.set(key, created);
  return created;
}

/** The starts and everything that `next` leads to from them. Cycles end. */
export function closure<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

/** The index of the last item at or before `position`, or 0. The items are in order of `positionOf`. */
export function lastAtOrBefore<Item>(items: Item[], positionOf: (item: Item) => number, position: number): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (positionOf(items[middle]!) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));
