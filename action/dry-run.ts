import { readFileSync } from 'node:fs';
import { migrate } from '../lib/migrate';
import type { MigrateOptions } from '../lib/options';
import { jsonReport } from '../lib/report/json';
import type { JsonReport } from '../lib/report/json-schema';
import { markdownReport } from '../lib/report/markdown';

export interface Reports {
  report: JsonReport;
  markdown: string;
}

/** Both reports, from one analysis. */
export async function dryRun(options: MigrateOptions): Promise<Reports> {
  const manifest = readFileSync(require.resolve('mcp-v2-transforms/package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  const migration = await migrate({ ...options, dryRun: true });
  return { report: jsonReport(migration, 'dry-run', version), markdown: markdownReport(migration, 'dry-run', version) };
}
