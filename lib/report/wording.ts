import type { EntryPoint, Migration, PackageState } from '../result';
import { hasOpenWork, isOpenTodo, workRemains } from './open-work';
import type { Mode } from './options';
import type { EntryPointOnDisk } from './places';
import { count } from './plain-text';

const ERAS: Record<EntryPoint['era'], string> = {
  '2025': '2025 only',
  '2026-07-28': '2026-07-28 only',
  both: '2025 and 2026-07-28',
};

const SDKS: Record<PackageState['sdk'], string> = { v1: 'v1', v2: 'v2', mixed: 'v1 and v2' };

export function sdkLabel({ sdk }: PackageState): string {
  return SDKS[sdk];
}

export function transportsLabel({ entryPoints }: PackageState): string {
  return [...new Set(entryPoints.map(entry => entry.transport))].join(', ') || 'none';
}

export function eraLabel({ era, eraAfterRun }: EntryPointOnDisk): string {
  return eraAfterRun ? `${ERAS[era]}; after a run, ${ERAS[eraAfterRun]}` : ERAS[era];
}

export function hasNoMcpCode({ packages, changes, failures, skipped, findings }: Migration): boolean {
  return [packages, changes, failures, skipped, findings].every(list => list.length === 0);
}

/** Where the project stands, in one line with none of the user's text. */
export function verdict(migration: Migration, mode: Mode): string {
  if (hasNoMcpCode(migration)) return 'No MCP code found: nothing here uses the MCP SDK.';
  const { changes, failures, findings, skipped } = migration;
  const todos = findings.filter(isOpenTodo).length;
  const tally = [
    changes.length > 0 && `${count(changes.length, 'file')} ${mode === 'run' ? 'changed' : 'to change'}`,
    todos > 0 && `${count(todos, 'TODO')} for a person`,
    failures.length > 0 && `${count(new Set(failures.map(failure => failure.file)).size, 'file')} failed`,
    skipped.length > 0 && `${count(skipped.length, 'path')} skipped`,
  ].filter(Boolean);
  const status = statusOf(migration, mode);
  return tally.length > 0 ? `${status}: ${tally.join(', ')}.` : `${status}.`;
}

function statusOf(migration: Migration, mode: Mode): string {
  if (!hasOpenWork(migration)) return 'Nothing left to do';
  if (mode !== 'run') return 'Work remains';
  return workRemains(migration, mode) ? 'Partly migrated' : 'Migrated';
}

export interface NextSteps {
  lead: string;
  commands: string[];
}

export function nextSteps({ changes, commands }: Migration, mode: Mode): NextSteps | undefined {
  if (mode === 'run') return commands.length > 0 ? { lead: 'Next:', commands } : undefined;
  if (changes.length === 0) return undefined;
  const apply = `Nothing was written. Run again without ${mode === 'check' ? '`check`' : '`--dry-run`'} to make the changes`;
  return { lead: commands.length > 0 ? `${apply}, then:` : `${apply}.`, commands };
}
