import { append } from '../collections';
import type { Analysis, Project } from '../mcp/analysis';
import type { SourceFile } from '../source/source-file';
import { FileEdit } from '../transform/file-edit';
import type { Step } from '../transform/transform';

type Edits = Map<SourceFile, FileEdit>;

/** Passes threw on these files, or wrote something that does not parse. */
export class PassFault extends Error {
  constructor(readonly causes: Map<string, { transform: string; error: Error }>) {
    const [first] = causes.values();
    super(`The ${first?.transform} transform failed: ${first?.error.message}`);
  }
}

export interface RoundOptions {
  canEdit?: Project['canEdit'];
  takesShortcuts?: boolean;
  onStep?: (step: Step) => void;
}

export interface RoundResult {
  analysis: Analysis;
  /** The steps that are still to take. One whose edits clash with earlier ones is among them. */
  left: Step[];
  /** Those that took a shortcut: they were left out, or went ahead of edits that they would have waited for. */
  unsure: Step[];
  /** The ids of the transforms that changed each file. */
  authors: Map<string, string[]>;
}

/** Takes steps on one analysis for as long as they need not see each other's edits, and then carries those out. */
export async function runRound(steps: Step[], analysis: Analysis, options: RoundOptions = {}): Promise<RoundResult> {
  const round = new Round(analysis, options.canEdit ?? analysis.project.canEdit);
  const rest = await round.run(steps, options);
  return { ...rest, analysis: round.finish(), authors: round.authors };
}

/** It holds the trees that its edits outdate, so it must not be kept. */
class Round {
  readonly authors = new Map<string, string[]>();
  private readonly edits: Edits = new Map();
  private readonly editable: SourceFile[];

  constructor(
    private readonly analysis: Analysis,
    canEdit: Project['canEdit'],
  ) {
    this.editable = analysis.files.filter(({ path }) => canEdit(path));
  }

  async run(steps: Step[], { takesShortcuts, onStep }: RoundOptions): Promise<Pick<RoundResult, 'left' | 'unsure'>> {
    const [taken, left, unsure]: [Step[], Step[], Step[]] = [[], [], []];
    const putOff = (step: Step): void => {
      // Once a step is left, the next analysis may be made anyway.
      const isLeftOut = takesShortcuts && left.length === 0 && step.pass.isLikelyNeeded?.(this.analysis) === false;
      (isLeftOut ? unsure : left).push(step);
    };
    let isOver = false;
    for (const step of steps) {
      const [first] = taken;
      const followsOwn = taken.some(({ transform }) => transform === step.transform);
      const waitsAlone = followsOwn && !(takesShortcuts && step.pass.isIndependent);
      isOver ||= !followsOwn && first !== undefined && (!step.group || step.group !== first.group);
      if (waitsAlone || isOver) {
        putOff(step);
        continue;
      }
      if (followsOwn) unsure.push(step);
      onStep?.(step);
      const edits = await this.editsOf(step);
      if (edits.size === 0) continue;
      isOver = !this.take(step.transform, edits);
      (isOver ? left : taken).push(step);
    }
    return { left, unsure };
  }

  private async editsOf({ transform, pass }: Step): Promise<Edits> {
    const { analysis } = this;
    const edits: Edits = new Map();
    const causes: PassFault['causes'] = new Map();
    for (const file of this.editable) {
      try {
        const edit = new FileEdit(file, analysis.project);
        const pending = pass(edit, analysis);
        if (pending) await pending;
        if (edit.close()) edits.set(file, edit);
      } catch (error) {
        causes.set(file.path, { transform, error: error as Error });
      }
    }
    if (causes.size > 0) throw new PassFault(causes);
    return edits;
  }

  private take(id: string, edits: Edits): boolean {
    if ([...edits].some(([file, edit]) => this.edits.get(file)?.clashesWith(edit))) return false;
    for (const [file, edit] of edits) {
      const earlier = this.edits.get(file);
      if (earlier) earlier.absorb(edit);
      else this.edits.set(file, edit);
      append(this.authors, file.path, id);
    }
    return true;
  }

  /** Carries out the edits. If a file changes, the analysis is used up and a new one returned. */
  finish(): Analysis {
    const causes: PassFault['causes'] = new Map();
    const guarded = <T>({ path }: SourceFile, work: () => T): T | undefined => {
      try {
        return work();
      } catch (error) {
        causes.set(path, { transform: this.authors.get(path)!.join(' or '), error: error as Error });
        return undefined;
      }
    };
    const texts = new Map<string, string>();
    for (const [file, edit] of this.edits) {
      const text = guarded(file, () => edit.toString()) ?? file.text;
      if (text === file.text) this.authors.delete(file.path);
      else texts.set(file.path, text);
    }
    const read = (file: SourceFile): SourceFile =>
      guarded(file, () => this.edits.get(file)!.finish(texts.get(file.path)!)) ?? file;
    const next = texts.size > 0 ? this.analysis.after(new Set(texts.keys()), read) : this.analysis;
    if (causes.size > 0) throw new PassFault(causes);
    return next;
  }
}
