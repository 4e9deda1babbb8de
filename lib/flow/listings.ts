import { groupBy } from '../collections';
import type { Bag } from './bag';
import type { Value } from './values';

export type OfKind<Kind extends Value['kind']> = Value & { kind: Kind };

interface Listing {
  size: number;
  values: Value[];
  byKind?: Map<Value['kind'], Value[]>;
}

const isListed = ({ kind }: Value): boolean => kind !== 'type' && kind !== 'trace';

/** The values of cells as lists. Those of a large cell are kept, since it is asked about at each use of its variable. */
export class Listings {
  private readonly kept = new Map<Set<Value>, Listing>();

  /** Not a copy. */
  of(bag: Bag<Value>): readonly Value[] {
    if (bag instanceof Set) return this.listingOf(bag).values;
    return bag.every(isListed) ? bag : bag.filter(isListed);
  }

  ofKind<Kind extends Value['kind']>(bag: Bag<Value>, kind: Kind): OfKind<Kind>[] {
    const isWanted = (value: Value): value is OfKind<Kind> => value.kind === kind;
    if (!(bag instanceof Set)) return bag.filter(isWanted);
    const listing = this.listingOf(bag);
    listing.byKind ??= groupBy(listing.values, value => value.kind);
    return listing.byKind.get(kind)?.filter(isWanted) ?? [];
  }

  private listingOf(bag: Set<Value>): Listing {
    if (this.kept.get(bag)?.size !== bag.size)
      this.kept.set(bag, { size: bag.size, values: [...bag].filter(isListed) });
    return this.kept.get(bag)!;
  }
}
