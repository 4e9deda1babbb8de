import type { Needs } from '../manifest/needs';
import type { Package } from '../manifest/packages';
import type { Analysis } from '../mcp/analysis';
import { observe, type Observation } from '../rules/observation';
import type { Rule } from '../rules/rule';
import type { FileEdit } from './file-edit';
import type { Finder } from './finder';

/** Called once for each file that may be edited. All calls of one pass see the same analysis. */
export interface Pass {
  (edit: FileEdit, analysis: Analysis): void | Promise<void>;
  /** Sees the code before an earlier pass of the transform edits it. Leaving this one out may save an analysis. */
  isNeededAfter?(analysis: Analysis): boolean;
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
