import type { Analysis } from '../mcp/analysis';
import type { Phrase } from '../rules/observation';
import type { Rule } from '../rules/rule';
import type { Node } from '../source/ast';

/** A place where a rule applies. `cause` names one of its `cases`. */
export interface Found<Case extends string = string> {
  node: Node;
  obstacle: string | Phrase;
  cause?: Case;
}

/** A rule that finds its own places. Like `inspect`, `find` sees the code after all transforms. */
export interface Finder<Id extends string = string, Case extends string = string> extends Rule<Id, Case> {
  find(analysis: Analysis): Found<NoInfer<Case>>[];
}

export const defineFinder = <Id extends string, Case extends string = never>(
  finder: Finder<Id, Case>,
): Finder<Id, Case> => finder;
