import { TRANSFORMS } from '../features';
import { migrate } from '../migrate';
import type { MigrateOptions } from '../options';
import { hasOpenWork } from '../report/open-work';
import type { Format, Mode } from '../report/options';
import { render } from '../report/render';
import { progressOn } from './progress';
import { tuneV8 } from './tune-v8';

export interface Flags extends Omit<MigrateOptions, 'path' | 'onProgress'> {
  format: Format;
}

/** Migrates or checks, prints the report and returns the exit status. */
export async function run(path: string, mode: Mode, { format, ...flags }: Flags, version: string): Promise<number> {
  const progress = progressOn(process.stderr);
  tuneV8();
  const migration = await migrate({ ...flags, path, dryRun: mode !== 'run', onProgress: progress.show }).finally(
    progress.clear,
  );
  const color = { stdout: hasColors(process.stdout), stderr: hasColors(process.stderr) };
  const { stdout, stderr } = await render(migration, { mode, format, color, version });
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  const hasFailed = mode === 'check' ? hasOpenWork(migration) : migration.failures.length > 0;
  return hasFailed ? 1 : 0;
}

const hasColors = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && stream.hasColors();

export function listTransforms(): string {
  const width = Math.max(...TRANSFORMS.map(({ id }) => id.length));
  return TRANSFORMS.map(({ id, purpose }) => `${id.padEnd(width)}  ${purpose}\n`).join('');
}
