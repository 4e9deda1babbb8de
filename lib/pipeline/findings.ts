// Turns what the transforms observed into TODO comments and into findings with their final lines.
import { posix } from 'node:path';
import MagicString from 'magic-string';
import { groupBy, unique } from '../collections';
import { RULES, type RuleId } from '../features/catalogue';
import type { Analysis } from '../mcp/analysis';
import type { Finding } from '../result';
import type { Observation, Phrase } from '../rules/observation';
import { startOf, type Node } from '../source/ast';
import {
  isMarked,
  isWaived,
  markerOffset,
  markersIn,
  printMarker,
  rangeOf,
  rewrapped,
  type Marker,
} from '../rules/markers';
import type { CommentLimit } from '../rules/wrapping';
import { fileOf, lineOf, type SourceFile } from '../source/source-file';
import { conventionsIn } from '../transform/conventions';
import type { OtherTodos } from './earlier-todos';

/** `file` is still absolute, and the line before the run is not yet known. */
export type PlacedFinding = Omit<Finding, 'lineBefore'>;

export interface Marked {
  /** The text of each file that got or lost a TODO. */
  texts: Map<string, string>;
  findings: PlacedFinding[];
  /** The line that a node is on once the TODOs are in. */
  finalLineOf(node: Node): number;
}

export function placeFindings(
  analysis: Analysis,
  observed: Observation[],
  reported: SourceFile[],
  { outdated, stillTrue }: OtherTodos,
): Marked {
  const removed = new Set([...outdated.values()].flat().map(({ comments }) => comments[0]));
  const needsMarker = ({ rule, node }: Observation): boolean =>
    rule.level === 'todo' && !isWaived(node, rule) && !isMarked(node, rule, removed);
  const toMark = groupBy(oneForEachPlace([...observed, ...stillTrue]).filter(needsMarker), ({ node }) => fileOf(node));
  const lastingMarkers = new Map(
    reported.map(file => [file, markersIn(file, RULES).filter(({ rule }) => rule.lasting)]),
  );
  const limitIn = (file: SourceFile): CommentLimit | undefined =>
    conventionsIn(analysis.project.packages, file).commentLimit;

  /** The obstacle, then its items. */
  const wordingOf = ({ node, obstacle, items = [] }: Observation, lineAt: LineAt): string[] => {
    const { path } = fileOf(node);
    const base = analysis.project.packages.ownerOf(path)?.directory ?? posix.dirname(path);
    const placeOf = (place: Node): string => `${posix.relative(base, fileOf(place).path)}:${lineAt(place)}`;
    const print = (phrase: Phrase): string =>
      phrase.map(part => (typeof part === 'string' ? part : placeOf(part))).join('');
    return [obstacle, ...items].map(print);
  };
  const splicesIn = (file: SourceFile, lineAt: LineAt): Splice[] => [
    ...(outdated.get(file) ?? []).map(marker => ({ at: rangeOf(file, marker)[0], marker, text: '' })),
    // A pass wrote these, and they are not written again.
    ...(lastingMarkers.get(file) ?? []).flatMap(marker => {
      const limit = limitIn(file);
      const text = limit && rewrapped(file, marker, limit);
      return text ? { at: rangeOf(file, marker)[0], marker, text } : [];
    }),
    ...(toMark.get(file) ?? []).map(observation => {
      const { node, rule, next } = observation;
      const [obstacle = '', ...items] = wordingOf(observation, lineAt);
      return { at: markerOffset(node), text: printMarker(node, rule, obstacle, next, items, limitIn(file)) };
    }),
  ];

  // How many lines a TODO takes does not depend on the lines that it names.
  const files = unique([...toMark.keys(), ...outdated.keys(), ...reported]);
  const shifts = new Map(files.map(file => [file, splicesIn(file, () => 1).map(shiftOf)]));
  const shiftAt = (file: SourceFile, offset: number): number =>
    (shifts.get(file) ?? []).reduce((sum, { at, lines }) => (at <= offset ? sum + lines : sum), 0);
  const finalLineOf = (node: Node): number => lineOf(node) + shiftAt(fileOf(node), startOf(node));

  const texts = new Map<string, string>();
  for (const file of files.filter(each => shifts.get(each)?.length)) {
    const [output, splices] = [new MagicString(file.text), splicesIn(file, finalLineOf)];
    for (const { marker } of splices) if (marker) output.remove(...rangeOf(file, marker));
    for (const { at, text } of splices) output.appendLeft(at, text);
    texts.set(file.path, output.toString());
  }

  const fresh = oneForEachPlace(observed).map((observation): PlacedFinding => {
    const { rule, node, next } = observation;
    const [obstacle = '', ...items] = wordingOf(observation, finalLineOf);
    const place = { file: fileOf(node).path, line: finalLineOf(node) };
    return {
      rule: rule.id as RuleId,
      level: rule.level,
      ...place,
      obstacle: items.length > 0 ? `${obstacle} ${items.join('; ')}.` : obstacle,
      next,
      waived: isWaived(node, rule),
    };
  });
  const lasting = [...lastingMarkers].flatMap(([file, markers]) =>
    markers.map(({ rule, obstacle, next, comments }): PlacedFinding => {
      const line = file.lineAt(startOf(comments[0])) + comments.length + shiftAt(file, startOf(comments[0]));
      return { rule: rule.id as RuleId, level: 'todo', file: file.path, line, obstacle, next, waived: false };
    }),
  );
  return { texts, findings: [...fresh, ...lasting], finalLineOf };
}

type LineAt = (node: Node) => number;

/** Whole lines that go in at an offset, in place of a marker if there is one. */
interface Splice {
  at: number;
  text: string;
  marker?: Marker;
}

/** How many lines the code from an offset on moves down. */
const shiftOf = ({ at, text, marker }: Splice): { at: number; lines: number } => ({
  at,
  lines: text.split('\n').length - 1 - (marker?.comments.length ?? 0),
});

/** The first observation of a rule speaks for all others about the same line of code. */
function oneForEachPlace(observations: Observation[]): Observation[] {
  const places = groupBy(observations, ({ rule, node }) => `${rule.id} ${markerOffset(node)} ${fileOf(node).path}`);
  return [...places.values()].flatMap(([first]) => first ?? []);
}
