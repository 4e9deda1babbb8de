// Where unknown values enter a cell. This is looked up backwards on demand, since few cells are ever asked about.
import type * as t from '@babel/types';
import { INVOCATION_TYPES, isFunction, mayBeFunction, parentOf, type Node } from '../source/ast';
import type { SourceFile } from '../source/source-file';
import { forEachIn } from './bag';
import type { Cell } from './cells';
import type { Links } from './links';
import { Unknown } from './unknown';
import type { Value } from './values';

/** A search that follows more edges than this gives up. In a tangle, each one would cross the whole graph. */
const MAX_EDGES = 20_000;

export class Gaps {
  /** The flow knows what these are called with, although no call is in sight. */
  readonly calledFromOutside = new Set<t.Function>();
  private handedOut?: Set<t.Function>;

  constructor(
    private readonly links: Links,
    private readonly files: SourceFile[],
  ) {}

  /** Nearest first, and at most `limit`. `asked` stands in for a gap that has no place of its own. */
  behind(start: Cell, asked: Node, limit = Infinity): Unknown[] {
    const { solver } = this.links.graph;
    this.links.graph.solve();
    // This runs for most calls of a server, over thousands of cells. A mark on each is much cheaper than a set.
    const search = (start.search = ++solver.searches);
    const cells = [start];
    let edges = 0;
    const visit = (cell: Cell): void => {
      edges++;
      if (cell.search !== search) cells.push(cell);
      cell.search = search;
    };
    const found: Unknown[] = [];
    for (const { gap, place = asked, sources, needs } of cells) {
      const isGap = gap && (gap !== 'caller' || this.hasHiddenCaller(place));
      if (isGap && found.push(new Unknown(gap, place)) >= limit) break;
      if (edges > MAX_EDGES) return [...found, new Unknown('entangled', asked)];
      forEachIn(sources, visit);
      forEachIn(needs, visit);
    }
    return found;
  }

  private hasHiddenCaller(parameter: Node): boolean {
    const fn = parentOf(parameter);
    if (!isFunction(fn) || !fn.params.some(param => param === parameter)) return true;
    if (this.calledFromOutside.has(fn)) return false;
    return !this.links.graph.callers.get(fn) || (this.handedOut ??= this.findHandedOut()).has(fn);
  }

  /** The functions that are given to a call whose code is out of sight. */
  private findHandedOut(): Set<t.Function> {
    const { graph, cellOf } = this.links;
    const cells: Cell[] = [];
    for (const file of this.files) {
      for (const call of file.find(...INVOCATION_TYPES)) {
        if (graph.callees.get(call)) continue;
        for (const argument of call.arguments) if (mayBeFunction(argument)) cells.push(cellOf(argument));
      }
    }
    graph.solve();
    const handedOut = new Set<t.Function>();
    const keep = (value: Value): unknown => value.kind === 'function' && handedOut.add(value.node);
    for (const { values } of new Set(cells)) values.forEach(keep);
    return handedOut;
  }
}
