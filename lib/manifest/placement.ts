/** Where a new key goes. By default that is its sorted position, or last in a mapping that is not sorted. */
export interface Placement {
  /** Only counts in a mapping that is not sorted. */
  before?: string;
  after?: string;
  first?: boolean;
}

/** npm sorts by locale, and the other package managers by code unit. */
const ORDERS = [(a: string, b: string) => a < b, (a: string, b: string) => a.localeCompare(b, 'en') < 0];

export function positionFor(keys: string[], key: string, { before, after, first }: Placement): number {
  if (first) return 0;
  if (after !== undefined && keys.includes(after)) return keys.indexOf(after) + 1;
  const precedes = ORDERS.find(order => keys.slice(1).every((each, index) => order(keys[index] as string, each)));
  const index = keys.findIndex(each => (precedes ? precedes(key, each) : each === before));
  return index < 0 ? keys.length : index;
}
