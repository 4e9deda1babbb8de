// A set that only grows, in the order of adding. Nearly all of the flow's sets have one or two items, and a Set for
// each would be most of its memory.
export type Bag<Item> = readonly Item[] | Set<Item>;

const MAX_LISTED = 10;
export const EMPTY: readonly never[] = [];

export const sizeOf = <Item>(bag: Bag<Item>): number => (bag instanceof Set ? bag.size : bag.length);
export const holds = <Item>(bag: Bag<Item>, item: Item): boolean =>
  bag instanceof Set ? bag.has(item) : bag.includes(item);

/** A short list is copied, since `push` would reserve room for sixteen more. */
export function longer<Item>(list: readonly Item[], item: Item): readonly Item[] {
  const { length } = list;
  if (length === 0) return [item];
  if (length === 1) return [list[0]!, item];
  if (length === 2) return [list[0]!, list[1]!, item];
  (list as Item[]).push(item);
  return list;
}

/** For an item that the bag does not hold. */
export function grown<Item>(bag: Bag<Item>, item: Item): Bag<Item> {
  if (bag instanceof Set) return bag.add(item);
  return bag.length >= MAX_LISTED ? new Set(bag).add(item) : longer(bag, item);
}

/** Like `grown`, for a bag that is never searched, and so need not become a Set. */
export const appended = <Item>(bag: Bag<Item>, item: Item): Bag<Item> =>
  bag instanceof Set ? bag.add(item) : longer(bag, item);

/** The bag as it was when it had this size. */
export function cutTo<Item>(bag: Bag<Item>, size: number): Bag<Item> {
  if (sizeOf(bag) === size) return bag;
  if (bag instanceof Set) for (const item of [...bag].slice(size)) bag.delete(item);
  else (bag as Item[]).length = size;
  return bag;
}
