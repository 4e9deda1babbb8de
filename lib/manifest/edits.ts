import { getOrCreate } from '../collections';
import { byPlace } from '../place';
import { readSource, whyNotWritable } from '../project/read-source';
import type { FileChange } from '../project/write';
import { nextStep, type Rule } from '../rules/rule';
import type { Place } from './catalogs';
import { ManifestDocument } from './document';
import type { Packages } from './packages';
import { MANIFEST, type ManifestRuleId } from './rule';

/** A line of a file that is not edited as JSON or YAML. */
export interface Line {
  file: string;
  line: number;
}

/** Its line is that of the changed text. */
export interface ManifestFinding extends Line {
  rule: ManifestRuleId;
  level: Rule['level'];
  obstacle: string;
  next: string;
  waived: boolean;
}

/** The manifests and settings of one run, in memory, and the findings on them. */
export class Edits {
  private readonly documents = new Map<string, ManifestDocument>();
  private readonly texts: Map<string, FileChange>;
  private readonly findings = new Map<string, () => ManifestFinding>();
  private readonly lastSteps: (() => void)[] = [];

  constructor(
    readonly packages: Packages,
    /** What the run has changed so far. A bundler's settings are code too. */
    earlier: FileChange[] = [],
    private readonly canEdit: (file: string) => boolean = () => true,
  ) {
    this.texts = new Map(earlier.map(change => [change.file, change]));
  }

  open(file: string): ManifestDocument {
    return getOrCreate(this.documents, file, () => {
      const pkg = this.packages.ownerOf(file);
      return new ManifestDocument(file, pkg?.file === file ? pkg.text : readSource(file).text);
    });
  }

  textOf(file: string): string {
    return this.documents.get(file)?.text ?? this.texts.get(file)?.after ?? readSource(file).text;
  }

  /** For a file that is not a manifest. It must keep its lines. One that may not be written stays as it is. */
  rewrite(file: string, after: string): void {
    if (after === this.textOf(file) || !this.mayWrite(file)) return;
    this.texts.set(file, { file, before: readSource(file).text, after });
  }

  mayWrite(file: string): boolean {
    return !readSource(file).problem && this.canEdit(file) && !whyNotWritable(file);
  }

  note(place: Place | Line, obstacle: string): void {
    this.report(MANIFEST, place, obstacle);
  }

  /** A waiver counts anywhere in the file or in its package.json, since JSON has no comment to put above a line. */
  report<Case extends string>(
    rule: Rule<ManifestRuleId, Case>,
    place: Place | Line,
    obstacle: string,
    cause?: NoInfer<Case>,
  ): void {
    const { file } = place;
    const texts = [this.textOf(file), this.packages.ownerOf(file)?.text];
    const waived = rule.level === 'todo' && texts.some(text => text?.includes(`mcp-v2-ignore(${rule.id})`));
    this.findings.set(`${file}#${'line' in place ? place.line : ''}#${obstacle}`, () => {
      const line = 'line' in place ? place.line : this.open(file).lineOf(place.path);
      return { rule: rule.id, level: rule.level, file, line, obstacle, next: nextStep(rule, cause), waived };
    });
  }

  /** For a step that has to see all other edits. */
  atLast(step: () => void): void {
    this.lastSteps.push(step);
  }

  result(): { changes: FileChange[]; findings: ManifestFinding[] } {
    for (const step of this.lastSteps.splice(0)) step();
    const findings = [...this.findings.values()].map(placed => placed());
    const edited = [...this.documents.values()]
      .filter(({ text, original }) => text !== original)
      .map(({ file, original, text }) => ({ file, before: original, after: text }));
    return { changes: [...this.texts.values(), ...edited].sort(byPlace), findings };
  }
}
