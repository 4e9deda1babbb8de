import type { RuleId } from './features/catalogue';
import type { LeftAlone } from './place';

/** Every path in a result is relative to `Migration.root`, with forward slashes. */
export interface Change {
  file: string;
  /** Absent for a file that the run creates. */
  before?: string;
  after: string;
  /** Ids of the transforms that changed it; empty for a manifest or the helper file. */
  transforms: string[];
}

export interface Finding {
  rule: RuleId;
  level: 'todo' | 'note';
  file: string;
  /** 1-based, in the migrated text. */
  line: number;
  /** The same place in the text as it was before the run, which is what a dry run or `check` leaves on disk. */
  lineBefore: number;
  obstacle: string;
  next: string;
  /** An `mcp-v2-ignore` comment covers it, so it is not open work. */
  waived: boolean;
}

export interface EntryPoint {
  file: string;
  line: number;
  transport: 'stdio' | 'http' | 'sse';
  /** `both` is 2025 and 2026-07-28. */
  era: '2025' | '2026-07-28' | 'both';
}

export interface PackageState {
  sdk: 'v1' | 'v2' | 'mixed';
  entryPoints: EntryPoint[];
  sessionState: boolean;
}

export interface PackageStatus {
  /** The package's folder; `.` for the root. */
  directory: string;
  name: string;
  before: PackageState;
  after: PackageState;
}

export interface Migration {
  /** Absolute: the git work tree if there is one, otherwise the project's top folder. */
  root: string;
  changes: Change[];
  findings: Finding[];
  failures: LeftAlone[];
  /** Files or folders that mention the SDK and were not migrated. */
  skipped: LeftAlone[];
  /** Packages with MCP code under the path. Empty when there is none. */
  packages: PackageStatus[];
  /** Lines for sh or PowerShell, to run in order from the current folder: install, format, build, verify. */
  commands: string[];
}
