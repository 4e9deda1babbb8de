import type { Needs } from '../manifest/needs';
import type { Package } from '../manifest/packages';
import type { Analysis } from '../mcp/analysis';
import { observe, type Observation } from '../rules/observation';
import type { Rule } from '../rules/rule';
import type { FileEdit } from './file-edit';
import type { Finder } from './finder';

/**
 * Called once for each file that may be edited. All calls of one pass see the same analysis.
 *
 * Its two properties are shortcuts that may save an analysis. A pass that takes one is tried again on the final code,
 * so a wrong one costs only time.
 */
export interface Pass {
  (edit: FileEdit, analysis: Analysis): void | Promise<void>;
  /** As a rule, it need not see the edits of the earlier passes of its transform. */
  isIndependent?: boolean;
  /** Sees the code before the edits that the pass waits for. */
  isLikelyNeeded?(analysis: Analysis): boolean;
}

export interface Transform {
  id: string;
  /** One line, for `--list`. */
  purpose: string;
  /** The rules that it reports. One made by `defineFinder` needs no more than its place here. */
  rules: (Rule | Finder)[];
  /** Each pass sees the result of the one before. `stepsOf` says which other transforms it sees the result of. */
  passes: Pass[];
  /** What is left for a person. It looks at the code after all transforms, so a second run finds the same. */
  inspect?(analysis: Analysis): Observation[] | Promise<Observation[]>;
  /** The zod that a package needs after all transforms. */
  zodFor?(analysis: Analysis, pkg: Package): Needs['zod'];
}

/** A pass in the order of a run. Neighbours of one `group` need not see each other's edits, so they share an analysis. */
export interface Step {
  transform: string;
  pass: Pass;
  group?: Pass[];
}

/** All that a transform finds in the code: by its `inspect`, and by those of its rules that have a `find`. */
export async function observationsOf(transform: Transform, analysis: Analysis): Promise<Observation[]> {
  const found = transform.rules.flatMap(rule =>
    'find' in rule ? rule.find(analysis).map(({ node, obstacle, cause }) => observe(rule, node, obstacle, cause)) : [],
  );
  return [...((await transform.inspect?.(analysis)) ?? []), ...found];
}
