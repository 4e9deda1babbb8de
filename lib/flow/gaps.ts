// Where unknown values enter a cell. This is looked up backwards on demand, since few cells are ever asked about.
import type * as t from '@babel/types';
import { closure } from '../collections';
import { isFunction, parentOf, type Node } from '../source/ast';
import type { SourceFile } from '../source/source-file';
import type { Cell } from './cells';
import type { Links } from './links';
import { Unknown } from './unknown';

export class Gaps {
  /** The flow knows what these are called with, although no call is in sight. */
  readonly calledFromOutside = new Set<t.Function>();
  private handedOut?: Set<t.Function>;

  constructor(
    private readonly links: Links,
    private readonly files: SourceFile[],
  ) {}

  /** Nearest first. `asked` stands in for a gap that has no place of its own. */
  behind(cell: Cell, asked: Node): Unknown[] {
    this.links.graph.solve();
    const cells = closure([cell], ({ sources, needs }) => [...sources, ...needs]);
    return [...cells].flatMap(({ gap, place = asked }) =>
      gap && (gap !== 'caller' || this.hasHiddenCaller(place)) ? [new Unknown(gap, place)] : [],
    );
  }

  private hasHiddenCaller(parameter: Node): boolean {
    const fn = parentOf(parameter);
    if (!isFunction(fn) || !fn.params.some(param => param === parameter)) return true;
    if (this.calledFromOutside.has(fn)) return false;
    return !this.links.graph.callers.has(fn) || (this.handedOut ??= this.findHandedOut()).has(fn);
  }

  /** The functions that are given to a call whose code is out of sight. */
  private findHandedOut(): Set<t.Function> {
    const { graph, cellOf } = this.links;
    const given = this.files
      .flatMap(file => [...file.calls, ...file.find('NewExpression')])
      .filter(call => !graph.callees.has(call))
      .flatMap(call => call.arguments.flatMap(argument => [...cellOf(argument).values]));
    return new Set(given.flatMap(value => (value.kind === 'function' ? [value.node] : [])));
  }
}
