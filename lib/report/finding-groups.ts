import { byPlace, type Place } from '../place';
import type { Finding } from '../result';
import { isOpenTodo } from './open-work';
import type { Mode } from './options';
import { lineOnDisk } from './places';

const PLACES_SHOWN = 3;

export interface PlacedFinding extends Pick<Finding, 'rule' | 'obstacle' | 'next'> {
  place: Required<Place>;
}

export interface NoteGroup extends Pick<Finding, 'rule' | 'obstacle' | 'next'> {
  places: Place[];
  /** How many more places have the same note. */
  more: number;
}

export interface FindingGroups {
  todos: PlacedFinding[];
  notes: NoteGroup[];
  waived: PlacedFinding[];
}

/** Findings as a person reads them: in file order, with repeats of one note folded together. */
export function groupFindings(findings: Finding[], mode: Mode): FindingGroups {
  const placed = (keep: (finding: Finding) => boolean): PlacedFinding[] =>
    findings
      .filter(keep)
      .map(finding => ({ ...finding, place: { file: finding.file, line: lineOnDisk(finding, mode) } }))
      .sort((a, b) => byPlace(a.place, b.place));
  return {
    todos: placed(isOpenTodo),
    notes: foldRepeats(placed(finding => finding.level === 'note' && !finding.waived)),
    waived: placed(finding => finding.waived),
  };
}

function foldRepeats(notes: PlacedFinding[]): NoteGroup[] {
  const groups = new Map<string, NoteGroup>();
  for (const { rule, obstacle, next, place } of notes) {
    const key = JSON.stringify([rule, obstacle, next]);
    const group = groups.get(key) ?? { rule, obstacle, next, places: [], more: 0 };
    groups.set(key, group);
    if (group.places.length < PLACES_SHOWN) group.places.push(place);
    else group.more++;
  }
  return [...groups.values()];
}
