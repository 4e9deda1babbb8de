import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { FALLBACK, type Attempt, type Opening } from './attempt';
import type { Difference } from './difference';
import type { VerifyOptions } from './options';
import { printable } from './printable';
import type { Snapshot } from './snapshot';
import type { Survey } from './survey';
import { verdict } from './verdict';
import type { Verification } from './verify';

const STDERR_LINES = 20;
const VALUE_WIDTH = 160;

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

const HTTP_ROWS: Row[] = [
  ['Reply type', ({ connected, evidence }) => connected && evidence.http?.reply],
  ['Session header', ({ connected, evidence }) => connected && (evidence.http?.session ? 'yes' : 'no')],
];

export function render(verification: Verification, options: VerifyOptions): string {
  const attempts = [...verification.attempts.values()];
  const sections = [
    table(verification, options.target.kind === 'http' ? [...ROWS, ...HTTP_ROWS] : ROWS),
    fallback(verification),
    calls(attempts),
    ...failures(verification),
    strayStdout(attempts),
    ...comparisons(verification),
    saved(verification, options),
    [(verification.ok ? colors.green : colors.red)(verdict(verification))],
  ];
  return sections
    .filter(lines => lines.length > 0)
    .map(lines => lines.join('\n') + '\n')
    .join('\n');
}

function table({ planned, attempts }: Verification, rows: Row[]): string[] {
  const eras = planned.filter(opening => opening !== FALLBACK);
  const columns = eras.map(era => {
    const attempt = attempts.get(era);
    const cells = attempt ? rows.map(([, cell]) => printable(String(cell(attempt) ?? '-'), 40)) : ['not tried'];
    return [era, ...cells];
  });
  const labels = ['', ...rows.map(([label]) => label)];
  return labels.map((_, row) =>
    [labels, ...columns]
      .map(column => (column[row] ?? '-').padEnd(Math.max(...column.map(cell => cell.length))))
      .join('   ')
      .trimEnd(),
  );
}

/** The one sign of the SDK's generation on the wire: v1 writes draft-07 and v2 writes 2020-12. */
function dialects({ tools }: Snapshot): string | undefined {
  const names = tools.flatMap(({ inputSchema }) => /draft-\d+|\d{4}-\d\d/.exec(String(inputSchema.$schema)) ?? []);
  return [...new Set(names)].join(', ') || undefined;
}

function fallback({ planned, attempts }: Verification): string[] {
  if (!planned.includes(FALLBACK)) return [];
  const attempt = attempts.get(FALLBACK);
  const outcome = !attempt ? 'not tried' : attempt.failures.length > 0 ? 'fails' : 'works';
  return [`Fallback (server/discover, then initialize on the same connection): ${outcome}`];
}

function calls(attempts: Attempt[]): string[] {
  return attempts.flatMap(({ opening, snapshot }) =>
    (snapshot?.calls ?? []).map(({ name, result }) =>
      printable(`Called ${name} in ${opening}: ${JSON.stringify(result)}`, 1000),
    ),
  );
}

function failures({ attempts, setback }: Survey, whose = ''): string[][] {
  const block = (heading: string, reasons: string[], log = ''): string[] => {
    // Colour codes in a log are not worth showing as escapes.
    const text = stripVTControlCharacters(log).trim();
    return [
      colors.bold(heading),
      ...reasons.map(reason => `  ${printable(reason, 500)}`),
      ...(text ? ['  End of its log:', ...quoted(text.split(/\r?\n/).slice(-STDERR_LINES), '    ')] : []),
    ];
  };
  if (setback) return [block(`Could not start${whose || ' the server'}:`, [setback.message], setback.log)];
  const failed = [...attempts.values()].filter(attempt => attempt.failures.length > 0);
  return groupBySame(failed, attempt => attempt.failures).map(group => {
    const [{ failures, evidence }] = group;
    return block(
      `Failed${whose && ` at${whose}`} in ${names(group.map(attempt => attempt.opening))}:`,
      failures,
      evidence.stderr,
    );
  });
}

function strayStdout(attempts: Attempt[]): string[] {
  const [stray] = attempts.flatMap(({ evidence }) => evidence.strayStdout ?? []).sort((a, b) => b.count - a.count);
  if (!stray) return [];
  const more = stray.count - stray.firstLines.length;
  return [
    colors.yellow('Warning: the server wrote non-protocol output to stdout, which can corrupt the stream. Use stderr.'),
    ...quoted(stray.firstLines, '  '),
    ...(more > 0 ? [`  and ${count(more, 'more line')}`] : []),
  ];
}

function comparisons(verification: Verification): string[][] {
  if (!verification.reference) return [];
  const { label: against, survey } = verification.reference;
  if (verification.comparisons.length === 0) {
    return [
      ...(survey ? failures(survey, ` ${against}`) : []),
      [`Not compared with ${against}: no era could be read.`],
    ];
  }
  return groupBySame(verification.comparisons, ({ differences }) => differences).map(group => {
    const [{ differences }] = group;
    const where = `from ${against} in ${names(group.map(({ era }) => era))}`;
    if (differences.length === 0) return [`No difference ${where}.`];
    return [colors.bold(`${count(differences.length, 'difference')} ${where}:`), ...differences.flatMap(difference)];
  });
}

function difference({ subject, change, values }: Difference): string[] {
  const heading = `  ${printable(subject)}: ${printable(change)}`;
  if (!values) return [heading];
  const before = JSON.stringify(values.before) ?? '(none)';
  const after = JSON.stringify(values.after) ?? '(none)';
  // Long values are shown from just before the place where they part.
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const skip = same > VALUE_WIDTH / 2 && Math.max(before.length, after.length) > VALUE_WIDTH ? same - 40 : 0;
  const excerpt = (text: string): string => (skip > 0 ? '…' : '') + printable(text.slice(skip), VALUE_WIDTH);
  return [heading, colors.red(`    - ${excerpt(before)}`), colors.green(`    + ${excerpt(after)}`)];
}

function saved({ saved }: Verification, { save }: VerifyOptions): string[] {
  if (!saved) return [];
  return [saved.failure ? `Did not save ${save}: ${saved.failure}.` : `Saved ${names(saved.eras)} to ${save}.`];
}

/** What holds for several eras is said once. */
function groupBySame<Item>(items: Item[], content: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = JSON.stringify(content(item));
    const group = groups.get(key);
    groups.set(key, group ? [...group, item] : [item]);
  }
  return [...groups.values()];
}

function quoted(lines: string[], indent: string): string[] {
  return lines.map(line => `${indent}| ${printable(line)}`.trimEnd());
}

function names(openings: Opening[]): string {
  return new Intl.ListFormat('en-GB').format(openings.map(name => (name === FALLBACK ? 'the fallback' : name)));
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
