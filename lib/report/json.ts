import type { Migration } from '../result';
import { fileDiff } from './file-diff';
import { JSON_REPORT_VERSION, jsonReportSchema, type JsonReport } from './json-schema';
import { workRemains } from './open-work';
import type { Mode } from './options';
import { filePatch } from './patch';
import { lineOnDisk } from './places';
import { verdict } from './wording';

export function jsonReport(migration: Migration, mode: Mode, version: string): JsonReport {
  const report: JsonReport = {
    ...migration,
    schemaVersion: JSON_REPORT_VERSION,
    tool: { name: 'mcp-v2-transforms', version },
    mode,
    verdict: verdict(migration, mode),
    openWork: workRemains(migration, mode),
    changes: migration.changes.map(fileDiff).map(diff => ({
      file: diff.change.file,
      created: diff.change.before === undefined,
      transforms: diff.change.transforms,
      firstLine: diff.firstLine,
      added: diff.added,
      removed: diff.removed,
      patch: filePatch(diff),
    })),
    findings: migration.findings.map(finding => ({
      ...finding,
      line: lineOnDisk(finding, mode),
      lineAfter: finding.line,
    })),
  };
  // Parsing fixes the order of the keys, and keeps a field that is added to `Migration` out of the public shape.
  return jsonReportSchema.parse(report);
}
