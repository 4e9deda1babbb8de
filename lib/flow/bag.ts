// A set that only grows, in the order of adding. Most of the flow's sets have one item and nearly all have two or fewer,
// so an array or a Set for each would be most of its memory.
export type Bag<Item extends object> = Item | readonly Item[] | Set<Item>;

const MAX_LISTED = 10;
export const EMPTY: readonly never[] = [];

const isList = <Item extends object>(bag: Bag<Item>): bag is readonly Item[] => Array.isArray(bag);

/** It may be the bag itself, and then grows with it. */
export function itemsOf<Item extends object>(bag: Bag<Item>): readonly Item[] {
  return isList(bag) ? bag : bag instanceof Set ? [...bag] : [bag];
}

export function forEachIn<Item extends object>(bag: Bag<Item>, visit: (item: Item) => void): void {
  if (isList(bag)) for (let i = 0; i < bag.length; i++) visit(bag[i]!);
  else if (bag instanceof Set) bag.forEach(visit);
  else visit(bag);
}

export const sizeOf = <Item extends object>(bag: Bag<Item>): number =>
  isList(bag) ? bag.length : bag instanceof Set ? bag.size : 1;

export const holds = <Item extends object>(bag: Bag<Item>, item: Item): boolean =>
  bag !== EMPTY && (isList(bag) ? bag.includes(item) : bag instanceof Set ? bag.has(item) : bag === item);

/** A short list is copied, since `push` would reserve room for sixteen more. */
export function longer<Item>(list: readonly Item[], item: Item): readonly Item[] {
  const { length } = list;
  if (length === 0) return [item];
  if (length === 1) return [list[0]!, item];
  if (length === 2) return [list[0]!, list[1]!, item];
  (list as Item[]).push(item);
  return list;
}

/** For a bag that is never searched, and so need not become a Set. */
export function appended<Item extends object>(bag: Bag<Item>, item: Item): Bag<Item> {
  if (bag === EMPTY) return item;
  return isList(bag) ? longer(bag, item) : bag instanceof Set ? bag.add(item) : [bag, item];
}

/** For an item that the bag does not hold. */
export const grown = <Item extends object>(bag: Bag<Item>, item: Item): Bag<Item> =>
  isList(bag) && bag.length >= MAX_LISTED ? new Set(bag).add(item) : appended(bag, item);

/** The bag as it was when it had this size. */
export function cutTo<Item extends object>(bag: Bag<Item>, size: number): Bag<Item> {
  if (sizeOf(bag) === size) return bag;
  if (bag instanceof Set) for (const item of [...bag].slice(size)) bag.delete(item);
  else (bag as Item[]).length = size;
  return bag;
}
