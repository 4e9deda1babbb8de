import { posix } from 'node:path';
import { selectTransforms } from './features';
import { NEGOTIATION_MODES, ZOD_MODES, type MigrateOptions } from './options';
import { withComponents } from './pipeline/component-results';
import { planMigration } from './pipeline/plan';
import { projectTopOf } from './pipeline/project-top';
import { findFiles } from './project/find-files';
import { uncommittedUnder } from './project/git';
import { pathFrom } from './project/paths';
import { writeChanges } from './project/write';
import type { Migration } from './result';
import { UsageError } from './usage-error';

/** Migrates a folder or one file. Rejects with a UsageError if it cannot start; what fails later is in `failures`. */
export async function migrate(options: MigrateOptions): Promise<Migration> {
  const transforms = selectTransforms(options);
  requireOneOf('zod', options.zod, ZOD_MODES);
  requireOneOf('clientNegotiation', options.clientNegotiation, NEGOTIATION_MODES);
  options.onProgress?.('Finding files');
  const tree = await findFiles(options.path, options.ignore ?? [], projectTopOf);
  const [uncommitted] = options.dryRun || options.force ? [] : uncommittedUnder(tree.target);
  if (uncommitted !== undefined) {
    const name = posix.relative(tree.root, uncommitted);
    throw new UsageError(`There are uncommitted changes, such as ${name}. Commit or stash them, or pass --force.`);
  }

  const migration = withComponents(await planMigration(tree, transforms, options), tree);
  if (options.dryRun) return migration;
  options.onProgress?.('Writing');
  const failures = await writeChanges(
    migration.changes.map(change => ({ ...change, file: pathFrom(tree.root, change.file) })),
  );
  if (failures.length === 0) return migration;
  // A failed write is rolled back, so the project stands where it stood.
  return {
    ...migration,
    changes: [],
    findings: migration.findings.map(finding => ({ ...finding, line: finding.lineBefore })),
    failures: [
      ...migration.failures,
      ...failures.map(({ file, reason }) => ({ file: posix.relative(tree.root, file), reason })),
    ],
    packages: migration.packages.map(status => ({ ...status, after: status.before })),
    commands: [],
  };
}

function requireOneOf(option: string, value: string | undefined, allowed: readonly string[]): void {
  if (value !== undefined && !allowed.includes(value))
    throw new UsageError(`${option} must be one of ${allowed.join(', ')}.`);
}
