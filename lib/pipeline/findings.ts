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
  LINES_PER_MARKER,
  isMarked,
  isWaived,
  markerOffset,
  markersIn,
  printMarker,
  rangeOf,
  type Marker,
} from '../rules/markers';
import { fileOf, lineOf, type SourceFile } from '../source/source-file';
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
  const changed = unique([...toMark.keys(), ...outdated.keys()]);
  const shifts = new Map(
    changed.map(file => [
      file,
      [...(toMark.get(file) ?? []).map(insertionFor), ...(outdated.get(file) ?? []).map(removalOf)],
    ]),
  );
  const shiftAt = (file: SourceFile, offset: number): number =>
    (shifts.get(file) ?? []).reduce((sum, { at, lines }) => (at <= offset ? sum + lines : sum), 0);
  const finalLineOf = (node: Node): number => lineOf(node) + shiftAt(fileOf(node), startOf(node));

  /** The obstacle, then its items. */
  const wordingOf = ({ node, obstacle, items = [] }: Observation): string[] => {
    const { path } = fileOf(node);
    const base = analysis.project.packages.ownerOf(path)?.directory ?? posix.dirname(path);
    const placeOf = (place: Node): string => `${posix.relative(base, fileOf(place).path)}:${finalLineOf(place)}`;
    const print = (phrase: Phrase): string =>
      phrase.map(part => (typeof part === 'string' ? part : placeOf(part))).join('');
    return [obstacle, ...items].map(print);
  };

  const texts = new Map<string, string>();
  for (const file of changed) {
    const output = new MagicString(file.text);
    for (const marker of outdated.get(file) ?? []) output.remove(...rangeOf(file, marker));
    for (const observation of toMark.get(file) ?? []) {
      const { node, rule, next } = observation;
      const [obstacle = '', ...items] = wordingOf(observation);
      output.appendLeft(markerOffset(node), printMarker(node, rule, obstacle, next, items));
    }
    texts.set(file.path, output.toString());
  }

  const fresh = oneForEachPlace(observed).map((observation): PlacedFinding => {
    const { rule, node, next } = observation;
    const [obstacle = '', ...items] = wordingOf(observation);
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
  const lasting = reported.flatMap(file =>
    markersIn(file, RULES)
      .filter(({ rule }) => rule.lasting)
      .map(({ rule, obstacle, next, comments }): PlacedFinding => {
        const line = lineOf(comments[0]) + comments.length + shiftAt(file, startOf(comments[0]));
        return { rule: rule.id as RuleId, level: 'todo', file: file.path, line, obstacle, next, waived: false };
      }),
  );
  return { texts, findings: [...fresh, ...lasting], finalLineOf };
}

/** How many lines the code from an offset on moves down. */
interface Shift {
  at: number;
  lines: number;
}

const removalOf = ({ comments }: Marker): Shift => ({ at: startOf(comments[0]), lines: -comments.length });

const insertionFor = ({ node, items = [] }: Observation): Shift => ({
  at: markerOffset(node),
  lines: LINES_PER_MARKER + items.length,
});

/** The first observation of a rule speaks for all others about the same line of code. */
function oneForEachPlace(observations: Observation[]): Observation[] {
  const places = groupBy(observations, ({ rule, node }) => `${rule.id} ${markerOffset(node)} ${fileOf(node).path}`);
  return [...places.values()].flatMap(([first]) => first ?? []);
}
