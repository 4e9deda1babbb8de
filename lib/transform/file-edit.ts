import { isHelperSpecifier } from '../helper/name';
import { nextStep, type Rule } from '../rules/rule';
import type { Project } from '../mcp/analysis';
import { entryOf, homeOf, type Side } from '../sdk/homes';
import { sdkPrefixOf, usesRequire } from '../sdk/module-references';
import { isZodSpecifier, parseSpecifier, v2Specifier } from '../sdk/specifier';
import { parentOf, type Node } from '../source/ast';
import type { Conventions } from '../source/conventions';
import { earlierImportsOf } from '../source/earlier-imports';
import { Editor } from '../source/editor';
import { importListsOf } from '../source/import-list';
import { Importer } from '../source/importer';
import { fitNewLines } from '../source/layout/fit';
import { isMarked, isWaived, markerOffset, printMarker } from '../rules/markers';
import { pruneImports } from '../source/prune-imports';
import { SourceFile } from '../source/source-file';
import { conventionsIn } from './conventions';

type Kind = 'value' | 'type';

const isPrunable = (specifier: string): boolean =>
  parseSpecifier(specifier) !== undefined ||
  isZodSpecifier(specifier) ||
  isHelperSpecifier(specifier) ||
  specifier === 'zod-to-json-schema';

/** One pass's edits to one file. Imports that they need are added, and those that they orphan are removed. */
export class FileEdit extends Editor {
  private cachedImporter?: Importer;
  private marked?: Set<string>;

  constructor(
    file: SourceFile,
    private readonly project: Project,
  ) {
    super(file);
  }

  get layout(): Conventions {
    return conventionsIn(this.project.packages, this.file);
  }

  private get importer(): Importer {
    const form = usesRequire(this.file, this.project.packages.isModule(this.file.path)) ? 'require' : 'import';
    return (this.cachedImporter ??= new Importer(this, form, specifier => parseSpecifier(specifier) !== undefined));
  }

  /** The local name of an export of any module. */
  imported(specifier: string, name: string, kind: Kind = 'value'): string {
    return this.importer.name(specifier, name, kind === 'type');
  }

  /** The local name of a v2 export. Pass `side` where it matters which package's copy of a class is used. */
  sdk(name: string, kind: Kind = 'value', side?: Side): string {
    const surroundings = this.project.surroundingsOf(this.file.path);
    const entry = entryOf(name, side ?? surroundings.side);
    for (const list of importListsOf(this.file)) {
      const sdk = parseSpecifier(list.specifier);
      if (!sdk?.isV1 || list.form === 'export' || parentOf(list.statement)?.type !== 'Program') continue;
      for (const { imported, local, isType } of list.names) {
        const home = homeOf(sdk.module, imported, surroundings);
        const isUsable = local && (kind === 'type' || !(isType || list.isType));
        const isSame = home?.name === name && home.entry === entry;
        if (isUsable && isSame && this.file.bindingsNamed(local.name).length === 1) return local.name;
      }
    }
    return this.imported(v2Specifier(entry, sdkPrefixOf(this.file)), name, kind);
  }

  /** The local name of an export of the helper file, which the run then writes. Only if `project.isWhole`. */
  helper(name: string, kind: Kind = 'value'): string {
    return this.imported(this.project.helperSpecifierFor(this.file), name, kind);
  }

  /** Writes the TODO of a lasting rule. All other TODOs come from `inspect`. */
  mark<Case extends string>(rule: Rule<string, Case>, node: Node, obstacle: string, cause?: NoInfer<Case>): void {
    const offset = markerOffset(node);
    this.marked ??= new Set();
    if (this.marked.has(`${rule.id} ${offset}`) || isMarked(node, rule) || isWaived(node, rule)) return;
    this.marked.add(`${rule.id} ${offset}`);
    this.insertAt(offset, printMarker(node, rule, obstacle, nextStep(rule, cause)));
  }

  /** Adds the imports that were asked for, and says whether there is any edit. Call once, when the pass is done. */
  close(): boolean {
    this.cachedImporter?.write();
    return !this.isUntouched;
  }

  /** Two passes that both make up names could choose the same. */
  clashesWith(other: FileEdit): boolean {
    return (this.claimedNames.size > 0 && other.claimedNames.size > 0) || this.splices.clashesWith(other.splices);
  }

  /** Takes in the edits of a later pass, which must not clash. */
  absorb(later: FileEdit): void {
    this.splices.absorb(later.splices);
    for (const name of later.claimedNames) this.claimedNames.add(name);
  }

  /** The next version of the file: with no line that the edits made too long, and no import that they left unused. */
  finish(text: string): SourceFile {
    const { file, style, layout } = this;
    const [before, old] = [earlierImportsOf(file, layout), file.text];
    const fitted = SourceFile.of(fitNewLines(file.edited(text), old, style, layout), style);
    const pruned = pruneImports(before, fitted, isPrunable);
    return pruned === fitted.text ? fitted : SourceFile.of(fitted.edited(pruned), style);
  }
}
