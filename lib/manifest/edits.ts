import { byPlace } from '../place';
import { readSource } from '../project/read-source';
import type { Place } from './catalogs';
import { ManifestDocument } from './document';
import type { Packages } from './packages';

export interface ManifestUpdate {
  changes: { file: string; before: string; after: string }[];
  /** Lines are those of the changed text. */
  notes: { file: string; line: number; obstacle: string }[];
}

/** The manifests of one run, in memory, and the notes on them. */
export class Edits {
  private readonly documents = new Map<string, ManifestDocument>();
  private readonly notes = new Map<string, Place & { obstacle: string }>();

  constructor(readonly packages: Packages) {}

  open(file: string): ManifestDocument {
    let document = this.documents.get(file);
    if (!document) {
      const pkg = this.packages.ownerOf(file);
      document = new ManifestDocument(file, pkg?.file === file ? pkg.text : readSource(file).text);
      this.documents.set(file, document);
    }
    return document;
  }

  note({ file, path }: Place, obstacle: string): void {
    this.notes.set(`${file}#${obstacle}`, { file, path, obstacle });
  }

  result(): ManifestUpdate {
    const notes = [...this.notes.values()].map(({ file, path, obstacle }) => ({
      file,
      line: this.open(file).lineOf(path),
      obstacle,
    }));
    const changes = [...this.documents.values()]
      .filter(({ text, original }) => text !== original)
      .map(({ file, original, text }) => ({ file, before: original, after: text }))
      .sort(byPlace);
    return { changes, notes };
  }
}
