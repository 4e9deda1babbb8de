import type { Place } from '../place';
import type { EntryPoint, Finding, PackageStatus } from '../result';
import type { Mode } from './options';

export function placeLabel({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** A report points at what is on disk, and only a run changes that. */
export function lineOnDisk(finding: Finding, mode: Mode): number {
  return mode === 'run' ? finding.line : finding.lineBefore;
}

export interface EntryPointOnDisk extends EntryPoint {
  /** Set when a run would change the era. */
  eraAfterRun?: EntryPoint['era'];
}

export function entryPointsOnDisk({ before, after }: PackageStatus, mode: Mode): EntryPointOnDisk[] {
  if (mode === 'run') return after.entryPoints;
  return before.entryPoints.map(entry => {
    const era = eraAfterRun(entry, before.entryPoints, after.entryPoints);
    return era === undefined || era === entry.era ? entry : { ...entry, eraAfterRun: era };
  });
}

/** Lines move, so entry points are paired by their order among those of one file and transport. */
function eraAfterRun(entry: EntryPoint, before: EntryPoint[], after: EntryPoint[]): EntryPoint['era'] | undefined {
  const alike = (entries: EntryPoint[]): EntryPoint[] =>
    entries
      .filter(other => other.file === entry.file && other.transport === entry.transport)
      .sort((a, b) => a.line - b.line);
  const old = alike(before);
  const next = alike(after);
  if (old.length === next.length) return next[old.indexOf(entry)]?.era;
  return new Set(next.map(other => other.era)).size === 1 ? next[0]?.era : undefined;
}
