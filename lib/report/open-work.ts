import type { Finding, Migration } from '../result';
import type { Mode } from './options';

export function isOpenTodo(finding: Pick<Finding, 'level' | 'waived'>): boolean {
  return finding.level === 'todo' && !finding.waived;
}

export function hasOpenWork({ changes, failures, findings }: Migration): boolean {
  return changes.length > 0 || failures.length > 0 || findings.some(isOpenTodo);
}

/** Whether the files on disk still have open work. A run has just made its changes, so they no longer count. */
export function workRemains(migration: Migration, mode: Mode): boolean {
  return hasOpenWork(mode === 'run' ? { ...migration, changes: [] } : migration);
}
