import type { Migration } from '../result';
import { markdownReport } from './markdown';
import type { Output, RenderOptions } from './options';
import { projectPatch } from './patch';
import { sarifReport } from './sarif';
import { textReport } from './text';

export async function render(migration: Migration, options: RenderOptions): Promise<Output> {
  const { mode, color, version } = options;
  switch (options.format) {
    case 'text':
      return mode === 'dry-run'
        ? { stdout: projectPatch(migration.changes, color.stdout), stderr: textReport(migration, mode, color.stderr) }
        : { stdout: textReport(migration, mode, color.stdout), stderr: '' };
    case 'markdown':
      return { stdout: markdownReport(migration, mode, version), stderr: '' };
    case 'sarif':
      return asJson(sarifReport(migration, mode, version));
    case 'json': {
      // Loaded late because it builds a zod schema, which no other format needs.
      const { jsonReport } = await import('./json.js');
      return asJson(jsonReport(migration, mode, version));
    }
  }
}

function asJson(report: object): Output {
  return { stdout: `${JSON.stringify(report, null, 2)}\n`, stderr: '' };
}
