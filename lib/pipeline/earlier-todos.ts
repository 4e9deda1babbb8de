// What becomes of the TODOs of earlier runs. None outlives its cause, and a transform that is left out adds none.
import { TRANSFORMS } from '../features';
import { RULES } from '../features/catalogue';
import type { Analysis } from '../mcp/analysis';
import { commentsAbout, markersIn, rangeOf, type Marker } from '../rules/markers';
import type { Observation } from '../rules/observation';
import type { Rule } from '../rules/rule';
import { fileOf, type SourceFile } from '../source/source-file';
import { observationsOf, type Pass, type Transform } from '../transform/transform';

/** The TODOs whose rules belong, alone or as well, to transforms that were left out. */
export interface OtherTodos {
  outdated: Map<SourceFile, Marker[]>;
  /** The causes that remain. Their TODOs are written again, with today's lines. */
  stillTrue: Observation[];
}

const leftOutWith = (rule: Rule, chosen: Transform[]): Transform[] =>
  TRANSFORMS.filter(transform => !chosen.includes(transform) && transform.rules.includes(rule));

/** One file alone cannot show that a cause is gone. */
const renewableIn = (file: SourceFile, { project }: Analysis): Marker[] =>
  project.isWhole ? markersIn(file, RULES).filter(({ rule }) => !rule.lasting) : [];

/** Takes out the TODOs that the chosen transforms write again wherever the cause remains. */
export function removeRenewedTodos(chosen: Transform[]): Pass {
  return (edit, analysis) => {
    for (const marker of renewableIn(edit.file, analysis)) {
      if (leftOutWith(marker.rule, chosen).length === 0) edit.overwrite(...rangeOf(edit.file, marker), '');
    }
  };
}

/** Asks the transforms that were left out about their TODOs in the final code. */
export async function reviewOtherTodos(
  analysis: Analysis,
  chosen: Transform[],
  files: SourceFile[],
): Promise<OtherTodos> {
  const outdated = new Map<SourceFile, Marker[]>();
  for (const file of files) {
    const markers = renewableIn(file, analysis).filter(({ rule }) => leftOutWith(rule, chosen).length > 0);
    if (markers.length > 0) outdated.set(file, markers);
  }
  const owners = new Set([...outdated.values()].flat().flatMap(({ rule }) => leftOutWith(rule, chosen)));
  const observed: Observation[][] = [];
  for (const owner of TRANSFORMS) if (owners.has(owner)) observed.push(await observationsOf(owner, analysis));

  const all = observed.flat();
  const markersNear = ({ rule, node }: Observation): Marker[] =>
    (outdated.get(fileOf(node)) ?? []).filter(marker => marker.rule === rule);
  const markersAt = (observation: Observation): Marker[] =>
    markersNear(observation).filter(({ comments }) => commentsAbout(observation.node).includes(comments[0]));
  const inPlace = new Set(all.flatMap(markersAt));
  // An edit may have come between a TODO and its code.
  const wasMoved = (observation: Observation): boolean =>
    markersNear(observation).some(marker => !inPlace.has(marker) && saysTheSame(marker, observation));
  return { outdated, stillTrue: all.filter(observation => markersAt(observation).length > 0 || wasMoved(observation)) };
}

const saysTheSame = (marker: Marker, { obstacle }: Observation): boolean =>
  obstacle.every(part => typeof part !== 'string' || marker.obstacle.includes(part.trim()));
