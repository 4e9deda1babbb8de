// Runs transforms over parsed files. It knows nothing of the disk, so the command and jscodeshift share it.
import { append } from '../collections';
import { stepsOf } from '../features';
import { V1_LIBRARY, filesHeldOnV1 } from '../features/imports';
import { ZOD_VERSION, unmigratedZod } from '../features/zod';
import { Analysis, type Project } from '../mcp/analysis';
import type { Observation } from '../rules/observation';
import { fileOf, type SourceFile } from '../source/source-file';
import { observationsOf, type Step, type Transform } from '../transform/transform';
import { removeRenewedTodos, reviewOtherTodos } from './earlier-todos';
import { placeFindings, type Marked } from './findings';
import { runRound } from './round';

export interface Job {
  /** Called once. A list would keep each file's first tree in memory to the end. */
  takeFiles: () => SourceFile[];
  project: Project;
  transforms: Transform[];
  /** Those that a `Pass` offers. The run may then throw a WrongShortcut. */
  takesShortcuts?: boolean;
  onProgress?: (step: string) => void;
  /** Sees the code as it was, before that analysis is let go. */
  onStart?: (analysis: Analysis) => void;
}

export interface Outcome extends Marked {
  /** Of the final code, short of the new TODOs. */
  analysis: Analysis;
  /** The ids of the transforms that changed each file. */
  changedBy: Map<string, string[]>;
}

/** A pass that took a shortcut still has work to do on the final code. */
export class WrongShortcut extends Error {}

/** `texts` has every file. Throws a PassFault. */
export async function runTransforms(job: Job): Promise<Outcome> {
  const { takeFiles, project, transforms, takesShortcuts, onProgress, onStart } = job;
  let analysis = new Analysis(takeFiles(), project);
  onStart?.(analysis);
  const onV1 = filesHeldOnV1(analysis);
  if (onV1.size > 0) analysis = analysis.limitedTo(path => project.canEdit(path) && !onV1.has(path));
  const removeTodos = { transform: 'TODO', pass: removeRenewedTodos(transforms) };
  ({ analysis } = await runRound([removeTodos], analysis, { canEdit: project.canEdit }));

  const changedBy = new Map<string, string[]>();
  const credit = (path: string, id: string): void => {
    if (!changedBy.get(path)?.includes(id)) append(changedBy, path, id);
  };
  const onStep = ({ transform }: Step): void => onProgress?.(`Running ${transform}`);
  const unsure: Step[] = [];
  for (let left = stepsOf(transforms); left.length > 0;) {
    const round = await runRound(left, analysis, { takesShortcuts, onStep });
    unsure.push(...round.unsure);
    ({ analysis, left } = round);
    for (const [path, ids] of round.authors) for (const id of ids) credit(path, id);
  }
  if ((await runRound(unsure, analysis)).authors.size > 0) throw new WrongShortcut();
  const order = transforms.map(({ id }) => id);
  for (const ids of changedBy.values()) ids.sort((a, b) => order.indexOf(a) - order.indexOf(b));

  onProgress?.('Looking for what is left');
  const isReported = ({ rule, node }: Observation): boolean =>
    (rule === V1_LIBRARY ? project : analysis.project).canEdit(fileOf(node).path);
  const observations: Observation[][] = [];
  for (const transform of transforms) observations.push(await observationsOf(transform, analysis));
  // Old zod fails without a type error, so it is marked whichever transforms were chosen.
  if (!transforms.some(({ rules }) => rules.includes(ZOD_VERSION))) observations.push(unmigratedZod(analysis));
  const reported = analysis.files.filter(({ path }) => project.canEdit(path));
  const observed = observations.flat().filter(isReported);
  const earlier = await reviewOtherTodos(analysis, transforms, reported);
  const marked = placeFindings(analysis, observed, reported, earlier);
  for (const { file, rule, level, waived } of marked.findings) {
    const owner = transforms.find(({ rules }) => rules.some(({ id }) => id === rule));
    if (owner && level === 'todo' && !waived && !changedBy.has(file)) credit(file, owner.id);
  }
  const texts = new Map(analysis.files.map(({ path, text }) => [path, marked.texts.get(path) ?? text]));
  return { ...marked, texts, analysis, changedBy };
}
