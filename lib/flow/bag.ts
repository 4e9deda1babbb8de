// A set that only grows, in the order of adding. Nearly all of the flow's sets have one or two items, and a Set for
// each would be most of its memory.
export type Bag<Item> = readonly Item[] | Set<Item>;

const MAX_LISTED = 10;
export const EMPTY: readonly never[] = [];

export const sizeOf = <Item>(bag: Bag<Item>): number => (bag instanceof Set ? bag.size : bag.length);
export const holds = <Item>(bag: Bag<Item>, item: Item): boolean =>
  bag instanceof Set ? bag.has(item) : bag.includes(item);

export function someOf<Item>(bag: Bag<Item>, test: (item: Item) => boolean): boolean {
  for (const item of bag) if (test(item)) return true;
  return false;
}

/** For an item that the bag does not hold. A list is copied, since `push` would reserve room for sixteen more. */
export function grown<Item>(bag: Bag<Item>, item: Item): Bag<Item> {
  if (bag instanceof Set) return bag.add(item);
  if (bag.length === 0) return [item];
  if (bag.length >= MAX_LISTED) return new Set(bag).add(item);
  const longer = new Array<Item>(bag.length + 1);
  for (let i = 0; i < bag.length; i++) longer[i] = bag[i]!;
  longer[bag.length] = item;
  return longer;
}

/** Like `grown`, for a bag that is never searched, and so need not become a Set. */
export function appended<Item>(bag: Bag<Item>, item: Item): Bag<Item> {
  if (bag instanceof Set || bag.length < MAX_LISTED) return grown(bag, item);
  (bag as Item[]).push(item);
  return bag;
}

/** The bag as it was when it had this size. */
export function cutTo<Item>(bag: Bag<Item>, size: number): Bag<Item> {
  if (sizeOf(bag) === size) return bag;
  if (bag instanceof Set) for (const item of [...bag].slice(size)) bag.delete(item);
  else (bag as Item[]).length = size;
  return bag;
}
