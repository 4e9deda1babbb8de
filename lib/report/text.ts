import { createColors } from 'picocolors';
import type { Place } from '../place';
import type { LeftAlone } from '../place';
import type { Change, Migration, PackageStatus } from '../result';
import { groupFindings, type NoteGroup, type PlacedFinding } from './finding-groups';
import { workRemains } from './open-work';
import type { Mode } from './options';
import { entryPointsOnDisk, placeLabel, type EntryPointOnDisk } from './places';
import { oneLine, printable } from './plain-text';
import { eraLabel, hasNoMcpCode, nextSteps, sdkLabel, transportsLabel, verdict } from './wording';

type Colors = ReturnType<typeof createColors>;

/** One very long path should not push every other row off the screen. */
const MAX_COLUMN_WIDTH = 48;

export function textReport(migration: Migration, mode: Mode, color: boolean): string {
  if (hasNoMcpCode(migration)) return `${verdict(migration, mode)}\n`;
  const colors = createColors(color);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colors.bold(title), ...lines.map(line => `  ${line}`)] : [];
  const { todos, notes, waived } = groupFindings(migration.findings, mode);
  const isCheck = mode === 'check';
  const entryPoints = isCheck ? [] : migration.packages.flatMap(status => entryPointsOnDisk(status, mode));
  const paintVerdict = workRemains(migration, mode) ? colors.yellow : colors.green;
  const next = nextSteps(migration, mode);

  const blocks = [
    ...(isCheck ? migration.packages.map(status => section(packageTitle(status), packageLines(status))) : []),
    section(mode === 'run' ? 'Changed' : 'A run would change', changeLines(migration.changes, colors)),
    section('Entry points', entryPointLines(entryPoints)),
    section(
      'Needs a person',
      todos.flatMap(todo => todoLines(todo, colors)),
    ),
    section(
      'Notes',
      notes.flatMap(note => noteLines(note, colors)),
    ),
    section('Waived', columns(waived.map(({ place, rule }) => [where(place), rule]))),
    section('Skipped', migration.skipped.map(leftAloneLine)),
    section(
      'Failed, and left as it was',
      migration.failures.map(failure => colors.red(leftAloneLine(failure))),
    ),
    [colors.bold(paintVerdict(verdict(migration, mode)))],
    next ? [next.lead, ...next.commands.map(command => `  ${printable(command)}`)] : [],
  ];
  const paragraphs = blocks.filter(lines => lines.length > 0).map(lines => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

function packageTitle({ name, directory }: PackageStatus): string {
  return printable(directory === '.' || directory === name ? name : `${name} (${directory})`);
}

function packageLines(status: PackageStatus): string[] {
  const [first = 'no entry point', ...others] = entryPointLines(entryPointsOnDisk(status, 'check'));
  return columns([
    ['SDK', sdkLabel(status.before)],
    ['Protocol', first],
    ...others.map(line => ['', line]),
    ['Transports', transportsLabel(status.before)],
    ['Session state', status.before.sessionState ? 'yes' : 'no'],
  ]);
}

function changeLines(changes: Change[], { dim }: Colors): string[] {
  return columns(
    changes.map(({ file, before, transforms }) => {
      const detail = before === undefined ? 'new file' : transforms.join(', ');
      return [printable(file), detail && dim(detail)];
    }),
  );
}

function entryPointLines(entryPoints: EntryPointOnDisk[]): string[] {
  return columns(entryPoints.map(entry => [where(entry), entry.transport, eraLabel(entry)]));
}

function todoLines({ place, rule, obstacle, next }: PlacedFinding, { dim, yellow }: Colors): string[] {
  return [`${where(place)}  ${yellow(rule)}`, `  ${oneLine(obstacle)}`, `  ${dim(oneLine(next))}`];
}

function noteLines({ places, more, rule, obstacle, next }: NoteGroup, { cyan, dim }: Colors): string[] {
  const list = places.map(where).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return [`${list}  ${cyan(rule)}`, `  ${oneLine(obstacle)}`, `  ${dim(oneLine(next))}`];
}

function leftAloneLine(item: LeftAlone): string {
  return `${where(item)}  ${oneLine(item.reason)}`;
}

function where(place: Place): string {
  return printable(placeLabel(place));
}

/** Aligns rows. Only the last cell of a row may be coloured, since escape codes would count as width. */
function columns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, index) => {
      if (cell.length <= MAX_COLUMN_WIDTH) widths[index] = Math.max(widths[index] ?? 0, cell.length);
    });
  }
  return rows.map(row =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
