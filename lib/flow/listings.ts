import { groupBy } from '../collections';
import { EMPTY } from './bag';
import type { Value } from './values';

export type OfKind<Kind extends Value['kind']> = Value & { kind: Kind };

interface Listing {
  size: number;
  values: Value[];
  byKind?: Map<Value['kind'], Value[]>;
}

const MAX_FILTERED = 10;

const isListed = ({ kind }: Value): boolean => kind !== 'type' && kind !== 'trace';

/** The values of cells as lists, which are not copies. Those of a large cell are kept, since it is asked about at each use. */
export class Listings {
  private readonly kept = new Map<readonly Value[], Listing>();

  of(values: readonly Value[]): readonly Value[] {
    if (values.length > MAX_FILTERED) return this.listingOf(values).values;
    return values.every(isListed) ? values : values.filter(isListed);
  }

  ofKind<Kind extends Value['kind']>(values: readonly Value[], kind: Kind): readonly OfKind<Kind>[] {
    if (values.length > MAX_FILTERED) {
      const listing = this.listingOf(values);
      listing.byKind ??= groupBy(values, value => value.kind);
      return (listing.byKind.get(kind) ?? EMPTY) as OfKind<Kind>[];
    }
    let found: Value[] | undefined;
    for (let i = 0; i < values.length; i++) if (values[i]!.kind === kind) (found ??= []).push(values[i]!);
    return (found ?? EMPTY) as OfKind<Kind>[];
  }

  private listingOf(values: readonly Value[]): Listing {
    if (this.kept.get(values)?.size !== values.length)
      this.kept.set(values, { size: values.length, values: values.filter(isListed) });
    return this.kept.get(values)!;
  }
}
