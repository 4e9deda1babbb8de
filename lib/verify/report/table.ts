import type { Attempt } from '../attempt';
import { FALLBACK } from '../eras';
import type { VerifyOptions } from '../options';
import type { Request, Snapshot } from '../snapshot';
import type { Verification } from '../verify';
import { shortLine } from './wording';

type Row = [label: string, cell: (attempt: Attempt) => string | number | undefined];

const ROWS: Row[] = [
  ['Connected', ({ connected }) => (connected ? 'yes' : 'no')],
  ['Protocol', ({ connected }) => connected?.protocol],
  ['Server', ({ connected }) => connected?.server],
  ['Tools', ({ snapshot }) => snapshot?.tools.length],
  ['Prompts', ({ snapshot }) => snapshot?.prompts.length],
  ['Resources', ({ snapshot }) => snapshot?.resources.length],
  ['Resource templates', ({ snapshot }) => snapshot?.resourceTemplates.length],
  ['Schema dialect', ({ snapshot }) => snapshot && dialects(snapshot)],
];

const READ_ROWS: Row[] = [
  ['Prompts got', ({ snapshot }) => snapshot && answered(snapshot, 'prompts/get')],
  ['Resources read', ({ snapshot }) => snapshot && answered(snapshot, 'resources/read')],
];

const HTTP_ROWS: Row[] = [
  ['Reply type', ({ connected, evidence }) => connected && evidence.http?.reply],
  ['Session header', ({ connected, evidence }) => connected && (evidence.http?.session ? 'yes' : 'no')],
];

const ANONYMOUS_ROW: Row = [
  'Without credentials',
  ({ snapshot }) => snapshot?.anonymous && ('tools' in snapshot.anonymous ? 'served' : snapshot.anonymous.refusal),
];

/** Rows of cells: a heading, then a label and a cell for each era. */
export function table({ planned, attempts }: Verification, { target, readsAll }: VerifyOptions): string[][] {
  if (attempts.size === 0) return [];
  const eras = planned.filter(opening => opening !== FALLBACK);
  const rows = [
    ...ROWS,
    ...(readsAll ? READ_ROWS : []),
    ...(target.kind === 'http' ? HTTP_ROWS : []),
    ...(eras.some(era => attempts.get(era)?.snapshot?.anonymous) ? [ANONYMOUS_ROW] : []),
  ];
  const body = rows.map(([label, cell], index) => [
    label,
    ...eras.map(era => {
      const attempt = attempts.get(era);
      return attempt ? shortLine(String(cell(attempt) ?? '-'), 40) : index === 0 ? 'not tried' : '-';
    }),
  ]);
  return [['', ...eras], ...body];
}

/** The one sign of the SDK's generation on the wire: v1 writes draft-07 and v2 writes 2020-12. */
function dialects({ tools }: Snapshot): string | undefined {
  const names = tools.flatMap(({ inputSchema }) => /draft-\d+|\d{4}-\d\d/.exec(String(inputSchema.$schema)) ?? []);
  return [...new Set(names)].join(', ') || undefined;
}

function answered({ calls }: Snapshot, method: Request['method']): number {
  return calls.filter(call => call.method === method && !call.refusal).length;
}
