import { append } from '../collections';
import type { Analysis } from '../mcp/analysis';
import type { SourceFile } from '../source/source-file';
import { FileEdit } from '../transform/file-edit';
import type { Pass, Transform } from '../transform/transform';

export type Passes = Pick<Transform, 'id' | 'passes'>;
type Edits = Map<SourceFile, FileEdit>;

/** Passes threw on these files, or wrote something that does not parse. */
export class PassFault extends Error {
  constructor(readonly causes: Map<string, { transform: string; error: Error }>) {
    const [first] = causes.values();
    super(`The ${first?.transform} transform failed: ${first?.error.message}`);
  }
}

/**
 * Lets these transforms decide on one analysis, and carries out their edits. Each runs its passes up to the first that
 * edits. One whose edits clash with those of an earlier one is `left` for the next round, and so are all after it.
 */
export async function runRound(
  transforms: Passes[],
  analysis: Analysis,
  canEdit = analysis.project.canEdit,
): Promise<{ analysis: Analysis; left: Passes[]; authors: Map<string, string[]> }> {
  const round = new Round(analysis, canEdit);
  const left = await round.run(transforms);
  return { analysis: round.finish(), left, authors: round.authors };
}

/** It holds the trees that its edits outdate, so it must not be kept. */
class Round {
  /** The ids of the transforms that changed each file. */
  readonly authors = new Map<string, string[]>();
  private readonly edits: Edits = new Map();

  constructor(
    private readonly analysis: Analysis,
    private readonly canEdit: (path: string) => boolean,
  ) {}

  /** Returns the passes that are still to run. */
  async run(transforms: Passes[]): Promise<Passes[]> {
    const left: Passes[] = [];
    for (const [position, { id, passes }] of transforms.entries()) {
      for (const [i, pass] of passes.entries()) {
        const edits = await this.editsOf(id, pass);
        if (edits.size === 0) continue;
        if (!this.take(id, edits)) return [...left, { id, passes: passes.slice(i) }, ...transforms.slice(position + 1)];
        const later = passes.slice(i + 1).filter(each => each.isNeededAfter?.(this.analysis) ?? true);
        if (later.length > 0) left.push({ id, passes: later });
        break;
      }
    }
    return left;
  }

  private async editsOf(transform: string, pass: Pass): Promise<Edits> {
    const { analysis } = this;
    const edits: Edits = new Map();
    const causes: PassFault['causes'] = new Map();
    for (const file of analysis.files.filter(({ path }) => this.canEdit(path))) {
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
