// The command bundles the few parts of zod/mini that this uses. All of zod would take a sixth of a small run to load.
import * as z from 'zod/mini';

/** Goes up when a field is removed or changes its meaning. Adding a field or a rule does not raise it. */
export const JSON_REPORT_VERSION = 1;

const line = z.int().check(z.positive());
const lineCount = z.int().check(z.nonnegative());

const change = z.object({
  file: z.string(),
  created: z.boolean(),
  transforms: z.array(z.string()),
  firstLine: line,
  added: lineCount,
  removed: lineCount,
  patch: z.string(),
});

const finding = z.object({
  rule: z.string(),
  level: z.enum(['todo', 'note']),
  file: z.string(),
  line,
  lineBefore: line,
  lineAfter: line,
  obstacle: z.string(),
  next: z.string(),
  waived: z.boolean(),
});

const entryPoint = z.object({
  file: z.string(),
  line,
  transport: z.enum(['stdio', 'http', 'sse']),
  era: z.enum(['2025', '2026-07-28', 'both']),
});

const packageState = z.object({
  sdk: z.enum(['v1', 'v2', 'mixed']),
  entryPoints: z.array(entryPoint),
  sessionState: z.boolean(),
});

const leftAlone = z.object({ file: z.string(), line: z.optional(line), reason: z.string() });

/** What `--format json` prints. docs/reports.md describes each field. */
export const jsonReportSchema = z.object({
  schemaVersion: z.literal(JSON_REPORT_VERSION),
  tool: z.object({ name: z.literal('mcp-v2-transforms'), version: z.string() }),
  mode: z.enum(['run', 'dry-run', 'check']),
  root: z.string(),
  verdict: z.string(),
  openWork: z.boolean(),
  packages: z.array(z.object({ directory: z.string(), name: z.string(), before: packageState, after: packageState })),
  changes: z.array(change),
  findings: z.array(finding),
  failures: z.array(leftAlone),
  skipped: z.array(leftAlone),
  commands: z.array(z.string()),
});

export type JsonReport = z.infer<typeof jsonReportSchema>;
