import type { LeftAlone } from '../place';
import type { Migration, PackageStatus } from '../result';
import { fileDiff, type FileDiff } from './file-diff';
import { groupFindings, type NoteGroup, type PlacedFinding } from './finding-groups';
import { code, codeBlock, htmlCode, prose } from './markdown-text';
import type { Mode } from './options';
import { readableHunks } from './patch';
import { entryPointsOnDisk, placeLabel } from './places';
import { clip, count } from './plain-text';
import { eraLabel, nextSteps, sdkLabel, transportsLabel, verdict } from './wording';

/** GitHub takes 65,536 characters in a comment. The rest is for whoever posts it, to add a marker or a link. */
const MAX_LENGTH = 65_000;
/** Kept free for the headings and for the account of what was left out, both of which are bounded. */
const RESERVED = 3_000;
const MAX_NAMES_LENGTH = 1_500;
const MAX_MESSAGE_LENGTH = 2_000;

interface Section {
  title: string;
  /** What one item is called, in the account of what was left out. */
  noun: string;
  items: Item[];
}

interface Item {
  text: string;
  /** How to name it if it is left out. */
  name?: string;
}

export function markdownReport(migration: Migration, mode: Mode, version: string): string {
  const heading = `## MCP v2 migration\n\n**${verdict(migration, mode)}**\n`;
  const footer = `<sub>mcp-v2-transforms ${version}</sub>\n`;
  let room = MAX_LENGTH - RESERVED - heading.length - footer.length;
  const blocks = [heading];
  const leftOut: Section[] = [];

  // Sections come in order of importance, and an item is shown whole or not at all.
  for (const section of sections(migration, mode)) {
    let shown = '';
    const dropped: Item[] = [];
    for (const item of section.items) {
      if (shown.length + item.text.length <= room) shown += item.text;
      else dropped.push(item);
    }
    room -= shown.length;
    if (shown) blocks.push(`### ${section.title}\n\n${shown.trimEnd()}\n`);
    if (dropped.length > 0) leftOut.push({ ...section, items: dropped });
  }
  if (leftOut.length > 0) blocks.push(leftOutBlock(leftOut));
  return [...blocks, footer].join('\n');
}

function sections(migration: Migration, mode: Mode): Section[] {
  const { todos, notes, waived } = groupFindings(migration.findings, mode);
  return [
    { title: 'Needs a person', noun: 'TODO', items: todos.map(todoItem) },
    { title: 'Failed, and left as it was', noun: 'failure', items: migration.failures.map(leftAloneItem) },
    { title: 'Packages', noun: 'package', items: migration.packages.map(status => packageItem(status, mode)) },
    { title: 'Notes', noun: 'note', items: notes.map(noteItem) },
    { title: 'Waived', noun: 'waiver', items: waived.map(waivedItem) },
    { title: 'Skipped', noun: 'skipped path', items: migration.skipped.map(leftAloneItem) },
    { title: 'Next steps', noun: 'list of commands', items: nextItems(migration, mode) },
    {
      title: mode === 'run' ? 'Changed' : 'A run would change',
      noun: 'diff',
      items: migration.changes.map(fileDiff).map(diffItem),
    },
  ];
}

function message(text: string): string {
  return prose(clip(text, MAX_MESSAGE_LENGTH));
}

function todoItem({ place, rule, obstacle, next }: PlacedFinding): Item {
  return { text: `- [ ] ${code(placeLabel(place))} **${rule}**: ${message(obstacle)} ${message(next)}\n` };
}

function noteItem({ places, more, rule, obstacle, next }: NoteGroup): Item {
  const list = places.map(place => code(placeLabel(place))).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return { text: `- ${list} **${rule}**: ${message(obstacle)} ${message(next)}\n` };
}

function waivedItem({ place, rule }: PlacedFinding): Item {
  return { text: `- ${code(placeLabel(place))} ${rule}\n` };
}

function leftAloneItem(item: LeftAlone): Item {
  return { text: `- ${code(placeLabel(item))}: ${message(item.reason)}\n` };
}

function packageItem(status: PackageStatus, mode: Mode): Item {
  const state = mode === 'run' ? status.after : status.before;
  const folder = status.directory === '.' ? '' : ` in ${code(status.directory)}`;
  const facts = `SDK ${sdkLabel(state)}; transports: ${transportsLabel(state)}; ${state.sessionState ? 'holds' : 'no'} session state`;
  const entryPoints = entryPointsOnDisk(status, mode).map(
    entry => `  - ${code(placeLabel(entry))} (${entry.transport}) serves ${eraLabel(entry)}\n`,
  );
  return { text: `- ${code(status.name)}${folder}: ${facts}\n${entryPoints.join('')}` };
}

function nextItems(migration: Migration, mode: Mode): Item[] {
  const next = nextSteps(migration, mode);
  if (!next) return [];
  const lead = mode === 'run' ? '' : `${next.lead}\n\n`;
  return [{ text: lead + (next.commands.length > 0 ? codeBlock('sh', next.commands) : '') }];
}

function diffItem(diff: FileDiff): Item {
  const { file, before } = diff.change;
  const summary = `${htmlCode(file)} (${before === undefined ? 'new, ' : ''}+${diff.added} −${diff.removed})`;
  const block = codeBlock('diff', readableHunks(diff));
  return { name: file, text: `<details>\n<summary>${summary}</summary>\n\n${block}\n\n</details>\n\n` };
}

function leftOutBlock(leftOut: Section[]): string {
  const lines = leftOut.map(({ noun, items }) => `- ${count(items.length, noun)}${namesThatFit(items)}\n`);
  return `### Left out\n\nThese did not fit in a GitHub comment. The text and JSON formats have no size limit.\n\n${lines.join('')}`;
}

function namesThatFit(items: Item[]): string {
  const names: string[] = [];
  let length = 0;
  for (const { name } of items) {
    if (name === undefined) break;
    length += code(name).length + ', '.length;
    if (length > MAX_NAMES_LENGTH) break;
    names.push(code(name));
  }
  if (names.length === 0) return '';
  return `: ${names.join(', ')}${names.length < items.length ? ` and ${items.length - names.length} more` : ''}`;
}
