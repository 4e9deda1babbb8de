// Puts migrated scripts back into their components, and names the components where the run named their scripts.
import { posix } from 'node:path';
import { getOrCreate, groupBy, unique } from '../collections';
import { Component, fileOnDisk } from '../project/component';
import type { Tree } from '../project/find-files';
import { pathFrom } from '../project/paths';
import { readSource } from '../project/read-source';
import type { Change, Migration, PackageState } from '../result';
import { normalize, restore } from '../source/line-ends';
import { UsageError } from '../usage-error';

type When = 'before' | 'after';
type Versions = Record<When, Component> & { saved: string };

const SCRIPT_IN_TEXT = /(?<=\.vue|\.svelte|\.astro)(\?script\d+\.[jt]sx?)(?::(\d+))?/g;

export function withComponents(migration: Migration, { root, sources }: Tree): Migration {
  const scripts = sources.filter(isScript).map(path => posix.relative(root, path));
  if (scripts.length === 0) return migration;
  const changesOf = groupBy(migration.changes, ({ file }) => fileOnDisk(file));

  const known = new Map<string, Versions>();
  const versionsOf = (file: string): Versions => getOrCreate(known, file, () => readVersions(file));

  function readVersions(file: string): Versions {
    const saved = readSource(pathFrom(root, file)).text;
    const before = new Component(file, normalize(saved));
    const changes = changesOf.get(file) ?? [];
    if (changes.some(change => change.before !== before.sourceAt(change.file)))
      throw new UsageError(`${file} changed during the run. Nothing was written.`);
    return { saved, before, after: changes.reduce((done, change) => done.with(change.file, change.after), before) };
  }

  function lineIn(script: string, line: number, when: When): number {
    if (!isScript(script)) return line;
    const versions = versionsOf(fileOnDisk(script));
    const change = changesOf.get(fileOnDisk(script))?.find(({ file }) => file === script);
    return versions[when].lineOf(script, change?.[when] ?? versions.before.sourceAt(script), line);
  }

  const placed = <T extends { file: string; line?: number }>(item: T, when: When): T => ({
    ...item,
    file: fileOnDisk(item.file),
    ...(item.line !== undefined && { line: lineIn(item.file, item.line, when) }),
  });
  const stated = (state: PackageState, when: When): PackageState => ({
    ...state,
    entryPoints: state.entryPoints.map(entry => placed(entry, when)),
  });

  /** A text gives a path from its own package, so the script is the one of that name with most of it in common. */
  const worded = (text: string): string =>
    text.replace(SCRIPT_IN_TEXT, (_, suffix: string, line: string | undefined, at: number) => {
      const given = (script: string): number => sharedEnd(script, text.slice(0, at) + suffix);
      const script = scripts.reduce((best, each) => (given(each) > given(best) ? each : best));
      return line === undefined ? '' : `:${lineIn(script, Number(line), 'after')}`;
    });

  const changes = [...changesOf].flatMap(([file, parts]): Change[] => {
    if (!parts.some(part => isScript(part.file))) return parts.map(part => ({ ...part, after: worded(part.after) }));
    const { saved, after } = versionsOf(file);
    const transforms = unique(parts.flatMap(part => part.transforms));
    return [{ file, before: saved, after: restore(worded(after.text), saved), transforms }];
  });
  return {
    ...migration,
    changes: changes.filter(({ before, after }) => after !== before),
    findings: migration.findings.map(finding => ({
      ...placed(finding, 'after'),
      lineBefore: lineIn(finding.file, finding.lineBefore, 'before'),
      obstacle: worded(finding.obstacle),
    })),
    failures: migration.failures.map(failure => placed(failure, 'before')),
    packages: migration.packages.map(status => ({
      ...status,
      before: stated(status.before, 'before'),
      after: stated(status.after, 'after'),
    })),
    commands: migration.commands.map(worded),
  };
}

const isScript = (path: string): boolean => fileOnDisk(path) !== path;

function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}
