import type { SourceFile } from '../source/source-file';
import type { Model } from './graph';
import { Linker, type Resolve } from './linker';

/** Going back to a checkpoint costs about a third of what follows it, so one with less below it does not pay. */
const MIN_SHARE_KEPT = 1 / 3;

const lengthOf = (files: SourceFile[]): number => files.reduce((sum, { text }) => sum + text.length, 0);
const areSame = (a: SourceFile[], b: SourceFile[] = []): boolean =>
  a.length === b.length && a.every((file, i) => file === b[i]);

/**
 * One graph for all versions of a project. Its files are linked and solved layer by layer, and a new version goes back
 * only to the first layer that differs. The result is the very graph that a fresh start would give, so the choice of
 * layers decides the cost and nothing else: the files least likely to change go first.
 */
export class Layers {
  private linker?: Linker;
  private linked: SourceFile[][] = [];
  /** The layers that have a checkpoint before them. */
  private resumable: number[] = [];

  /** `resolve` has to give the same answers for all versions. */
  constructor(
    private readonly resolve: Resolve,
    private readonly model: Model,
  ) {}

  /** Whatever used the graph of the version before must not be asked again. */
  link(layers: SourceFile[][]): Linker {
    const kept = this.keep(layers);
    const linker = (this.linker ??= new Linker(this.resolve, this.model));
    const total = lengthOf(layers.flat());
    for (const [index, files] of layers.entries()) {
      if (index < kept) continue;
      const below = lengthOf(layers.slice(0, index).flat());
      if (below > total * MIN_SHARE_KEPT && below < total) {
        linker.graph.journal.checkpoint();
        this.resumable.push(index);
      }
      this.linked.push(files);
      for (const file of files) linker.link(file);
      linker.graph.solve();
    }
    return linker;
  }

  /** Lets go of all that the next version cannot use, and returns how many layers are left. */
  keep(layers: SourceFile[][]): number {
    const differing = this.linked.findIndex((files, i) => !areSame(files, layers[i]));
    // A graph that was left at a checkpoint has not been asked anything since.
    if (differing === -1 && this.linked.length < layers.length) return this.linked.length;
    const depth = this.resumable.findLastIndex(layer => differing === -1 || layer <= differing) + 1;
    const kept = this.resumable[depth - 1] ?? 0;
    if (depth === 0) this.linker = undefined;
    else this.linker?.graph.undo(depth);
    this.resumable.length = Math.max(depth - 1, 0);
    this.linked.length = kept;
    return kept;
  }
}
