import type * as Sarif from 'sarif';
import { RULES } from '../features/catalogue';
import type { Place } from '../place';
import type { Change, Finding, Migration } from '../result';
import { fileDiff } from './file-diff';
import type { Mode } from './options';
import { lineOnDisk } from './places';
import { clip, count, oneLine } from './plain-text';

/** GitHub code scanning rejects a run with more. */
const MAX_RESULTS = 25_000;
const MAX_MESSAGE_LENGTH = 2_000;

const LEVELS = { todo: 'warning', note: 'note' } as const;
const BY_URGENCY = ['error', 'warning', 'note'] as const;
type Level = (typeof BY_URGENCY)[number];

interface Alert extends Place {
  rule: string;
  level: Level;
  message: string;
}

const DESCRIPTORS = [
  ...RULES.map(({ id, level, summary, step }) =>
    descriptor(id, LEVELS[level], summary, `${step} See docs/rules.md#${id} in mcp-v2-transforms.`),
  ),
  // Code scanning shows only results, so the open work that is not a finding needs rules too.
  descriptor('pending-change', 'warning', 'A run would change this file.', 'Run mcp-v2-transforms on the project.'),
  descriptor(
    'failed-file',
    'error',
    'A file could not be migrated.',
    'Fix the cause, then run mcp-v2-transforms again.',
  ),
  descriptor(
    'skipped-path',
    'note',
    'A path mentions the SDK and was not migrated.',
    'Migrate it yourself if it is in use.',
  ),
];

function descriptor(id: string, level: Level, summary: string, help: string): Sarif.ReportingDescriptor {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: help },
    defaultConfiguration: { level },
  };
}

export function sarifReport(migration: Migration, mode: Mode, version: string): Sarif.Log {
  const all = alerts(migration, mode).sort((a, b) => BY_URGENCY.indexOf(a.level) - BY_URGENCY.indexOf(b.level));
  const linesByFile = new Map(
    migration.changes.map(({ file, before, after }) => [file, (mode === 'run' ? after : before)?.split(/\r?\n/)]),
  );
  const leftOut = all.length - MAX_RESULTS;
  const overflow: Sarif.Notification = {
    level: 'warning',
    message: { text: `Left out ${count(leftOut, 'result')}, to stay within GitHub's limit of ${MAX_RESULTS}.` },
  };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'mcp-v2-transforms', semanticVersion: version, rules: DESCRIPTORS } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: leftOut > 0 ? [overflow] : [] }],
        columnKind: 'utf16CodeUnits',
        results: all.slice(0, MAX_RESULTS).map(alert => result(alert, linesByFile.get(alert.file))),
      },
    ],
  };
}

function alerts({ failures, findings, changes, skipped }: Migration, mode: Mode): Alert[] {
  return [
    ...failures.map((item): Alert => ({ ...item, rule: 'failed-file', level: 'error', message: item.reason })),
    // Code scanning does not read `suppressions`, so a waived finding would open an alert.
    ...findings.filter(finding => !finding.waived).map(finding => findingAlert(finding, mode)),
    ...(mode === 'run' ? [] : changes.filter(change => change.before !== undefined).map(changeAlert)),
    ...skipped.map((item): Alert => ({ ...item, rule: 'skipped-path', level: 'note', message: item.reason })),
  ];
}

function findingAlert(finding: Finding, mode: Mode): Alert {
  const { file, rule, level, obstacle, next } = finding;
  return { file, line: lineOnDisk(finding, mode), rule, level: LEVELS[level], message: `${obstacle} ${next}` };
}

function changeAlert(change: Change): Alert {
  const transforms = change.transforms.length > 0 ? ` (${change.transforms.join(', ')})` : '';
  return {
    file: change.file,
    line: fileDiff(change).firstLine,
    rule: 'pending-change',
    level: 'warning',
    message: `A run of mcp-v2-transforms would change this file${transforms}.`,
  };
}

function result({ file, line = 1, rule, level, message }: Alert, lines: string[] | undefined): Sarif.Result {
  const text = lines?.[line - 1];
  // Without an end column, SARIF takes the region to the end of the line.
  const end = text === undefined ? {} : { endColumn: text.length + 1 };
  return {
    ruleId: rule,
    ruleIndex: DESCRIPTORS.findIndex(({ id }) => id === rule),
    level,
    message: { text: literal(clip(oneLine(message), MAX_MESSAGE_LENGTH)) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
          region: { startLine: line, startColumn: 1, endLine: line, ...end },
        },
      },
    ],
  };
}

/** In a SARIF message, square brackets make a link and braces make a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
