import type { Needs } from '../manifest/needs';
import type { Package } from '../manifest/packages';
import type { Analysis } from '../mcp/analysis';
import type { Observation } from '../rules/observation';
import type { Rule } from '../rules/rule';
import type { FileEdit } from './file-edit';

/** Called once for each file that may be edited. All calls of one pass see the same analysis. */
export type Pass = (edit: FileEdit, analysis: Analysis) => void | Promise<void>;

export interface Transform {
  id: string;
  /** One line, for `--list`. */
  purpose: string;
  /** The rules that it reports. A TODO is removed as stale only when all transforms with its rule have run. */
  rules: Rule[];
  /** Each pass sees the result of the one before, parsed and analysed afresh. */
  passes: Pass[];
  /** What is left for a person. It looks at the code after all transforms, so a second run finds the same. */
  inspect?(analysis: Analysis): Observation[] | Promise<Observation[]>;
  /** The zod that a package needs after all transforms. */
  zodFor?(analysis: Analysis, pkg: Package): Needs['zod'];
}
