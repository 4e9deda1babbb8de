import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { groupBy } from '../../collections';
import { count } from '../../report/plain-text';
import type { Attempt } from '../attempt';
import { describeRefusal } from '../describe-error';
import type { Difference } from '../difference';
import { FALLBACK } from '../eras';
import type { Survey } from '../survey';
import type { Verification } from '../verify';
import { names, shortLine } from './wording';

const LOG_LINES = 20;
const VALUE_WIDTH = 160;
const DONE = {
  'tools/call': 'Called',
  'prompts/get': 'Got',
  'resources/read': 'Read',
  'completion/complete': 'Completed',
};

/** The paragraphs between the table and the verdict. Some may be empty. */
export function details(verification: Verification): string[][] {
  const attempts = [...verification.attempts.values()];
  return [
    fallback(verification),
    calls(attempts),
    ...failures(attempts, verification.setback),
    strayStdout(attempts),
    servesStrangers(attempts),
    ...comparisons(verification),
    saved(verification),
  ];
}

function fallback({ planned, attempts }: Verification): string[] {
  if (!planned.includes(FALLBACK) || attempts.size === 0) return [];
  const attempt = attempts.get(FALLBACK);
  const outcome = !attempt ? 'not tried' : attempt.failures.length > 0 ? 'fails' : 'works';
  return [`Fallback (server/discover, then initialize on the same connection): ${outcome}`];
}

function calls(attempts: Attempt[]): string[] {
  return attempts.flatMap(({ opening, snapshot, failures }) =>
    (snapshot?.calls ?? []).flatMap(({ method, name, unasked, result, refusal }) => {
      const isAmongFailures = refusal && failures.some(failure => failure.startsWith(`${method} ${name} failed:`));
      if (unasked || isAmongFailures) return [];
      const outcome = refusal ? `refused: ${describeRefusal(refusal)}` : JSON.stringify(result);
      return shortLine(`${DONE[method]} ${name} in ${opening}: ${outcome}`, 1000);
    }),
  );
}

function failures(attempts: Attempt[], setback: Survey['setback'], revision?: string): string[][] {
  const block = (heading: string, reasons: string[], log = ''): string[] => {
    // Colour codes in a log are not worth showing as escapes.
    const text = stripVTControlCharacters(log).trim();
    return [
      colors.bold(heading),
      ...reasons.map(reason => `  ${shortLine(reason, 500)}`),
      ...(text ? ['  End of its log:', ...quoted(text.split(/\r?\n/).slice(-LOG_LINES), '    ')] : []),
    ];
  };
  if (setback) return [block(`Could not start ${revision ?? 'the server'}:`, [setback.message], setback.log)];
  const failed = attempts.filter(attempt => attempt.failures.length > 0);
  return groupBySame(failed, attempt => attempt.failures).map(group => {
    const [{ failures, evidence }] = group;
    const where = names(group.map(attempt => attempt.opening));
    return block(`${revision ? `${revision} failed` : 'Failed'} in ${where}:`, failures, evidence.log);
  });
}

function servesStrangers(attempts: Attempt[]): string[] {
  const isServed = attempts.some(({ snapshot }) => snapshot?.anonymous && 'tools' in snapshot.anonymous);
  if (!isServed || attempts.some(({ isUnguarded }) => isUnguarded)) return [];
  return [colors.yellow('Warning: the server also lists its tools for a client without the given credentials.')];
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

function comparisons({ reference, comparisons }: Verification): string[][] {
  if (!reference) return [];
  const { label, survey } = reference;
  const isCompared = comparisons.length > 0;
  // That the old server refuses an era is expected, so long as it speaks the other.
  const oldAttempts = [...(survey?.attempts.values() ?? [])].filter(({ connected }) => connected || !isCompared);
  const results = groupBySame(comparisons, ({ differences, notes }) => [differences, notes]).map(group => {
    const [{ differences, notes }] = group;
    const where = `from ${label} in ${names(group.map(({ era }) => era))}`;
    return [
      differences.length > 0
        ? colors.bold(`${count(differences.length, 'difference')} ${where}:`)
        : `No difference ${where}.`,
      ...differences.flatMap(difference),
      ...notes.map(note => `  Note: ${shortLine(note)}`),
    ];
  });
  return [
    ...failures(oldAttempts, survey?.setback, label),
    ...(isCompared ? results : [[`Not compared with ${label}: no era could be read.`]]),
  ];
}

function difference({ subject, change, values }: Difference): string[] {
  const heading = `  ${shortLine(subject)}: ${shortLine(change)}`;
  if (!values) return [heading];
  const before = JSON.stringify(values.before) ?? '(none)';
  const after = JSON.stringify(values.after) ?? '(none)';
  // Long values are shown from just before the place where they part.
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const skip = same > VALUE_WIDTH / 2 && Math.max(before.length, after.length) > VALUE_WIDTH ? same - 40 : 0;
  const excerpt = (text: string): string => (skip > 0 ? '…' : '') + shortLine(text.slice(skip), VALUE_WIDTH);
  return [heading, colors.red(`    - ${excerpt(before)}`), colors.green(`    + ${excerpt(after)}`)];
}

function saved({ saved }: Verification): string[] {
  if (!saved) return [];
  const { file, failure, eras } = saved;
  return [failure ? `Did not save ${file}: ${failure}.` : `Saved ${names(eras)} to ${file}.`];
}

/** What holds for several eras is said once. */
function groupBySame<Item>(items: Item[], content: (item: Item) => unknown): [Item, ...Item[]][] {
  return [...groupBy(items, item => JSON.stringify(content(item))).values()] as [Item, ...Item[]][];
}

function quoted(lines: string[], indent: string): string[] {
  return lines.map(line => `${indent}| ${shortLine(line)}`.trimEnd());
}
