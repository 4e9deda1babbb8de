// Tells an import that takes only plain things, such as a constant, from a module that also has MCP code.
import { append, closure, getOrCreate } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import type { SdkValue } from '../../mcp/flow/values';
import { moduleReferencesOf, type ModuleReference } from '../../sdk/module-references';
import { isZodSpecifier, parseSpecifier } from '../../sdk/specifier';
import { childHolding, isFunction, type Node } from '../../source/ast';
import type { Binding } from '../../source/bindings';
import { importListsOf } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';

/** A tool's arguments and a session id are the same in v1 and v2. */
export function sdkObjectsOf({ flow }: Analysis, { identifier, references }: Binding): SdkValue[] {
  return flow
    .knownValuesOf(references[0] ?? identifier)
    .filter((value): value is SdkValue => value.kind === 'sdk' && !['arguments', 'sessionId'].includes(value.role));
}

const statementAround = (node: Node): Node => childHolding(fileOf(node).program, node) ?? node;

/** What each top-level statement of a file relies on. */
interface Reliance {
  statements: Map<Node, Node[]>;
  imports: Map<Node, { reference: ModuleReference; name?: string }[]>;
  withSdkObjects: Set<Node>;
}

export class PlainImports {
  private readonly files: Map<string, SourceFile>;
  private readonly reliances = new Map<SourceFile, Reliance>();
  private readonly answers = new Map<string, boolean>();

  constructor(
    private readonly analysis: Analysis,
    private readonly libraryUses: Node[],
  ) {
    this.files = new Map(analysis.files.map(file => [file.path, file]));
  }

  isPlain(file: SourceFile, reference: ModuleReference): boolean {
    const list = importListsOf(file).find(({ source }) => source === reference.source);
    if (!list || list.hasModuleName || list.names.length === 0) return false;
    return list.names.every(({ imported }) => this.takesPlain(file, reference, imported));
  }

  private takesPlain(file: SourceFile, { specifier }: ModuleReference, name: string | undefined): boolean {
    if (parseSpecifier(specifier) || isZodSpecifier(specifier)) return false;
    const target = this.analysis.project.resolve(file.path, specifier);
    if (!target || !('path' in target)) return target !== undefined;
    const exporter = this.files.get(target.path);
    if (!exporter || name === undefined) return false;
    const key = `${name} ${target.path}`;
    // In a cycle the answer so far is no.
    if (!this.answers.has(key)) this.answers.set(key, false).set(key, this.exportsPlain(exporter, name));
    return this.answers.get(key) === true;
  }

  private exportsPlain(file: SourceFile, name: string): boolean {
    const exported = file.bindingsNamed(name).find(({ scope }) => scope === file.program);
    const start = exported && statementAround(exported.identifier);
    if (start?.type !== 'ExportNamedDeclaration') return false;
    const { statements, imports, withSdkObjects } = getOrCreate(this.reliances, file, () => this.relianceOf(file));
    return [...closure<Node>([start], statement => statements.get(statement) ?? [])].every(
      statement =>
        !withSdkObjects.has(statement) &&
        (imports.get(statement) ?? []).every(({ reference, name }) => this.takesPlain(file, reference, name)),
    );
  }

  private relianceOf(file: SourceFile): Reliance {
    const reliance: Reliance = { statements: new Map(), imports: new Map(), withSdkObjects: new Set() };
    const references = moduleReferencesOf(file);
    const listed = importListsOf(file).flatMap(({ source, names }) => names.map(name => ({ source, ...name })));
    for (const reference of references) {
      if (reference.source) append(reliance.imports, statementAround(reference.source), { reference });
    }
    for (const use of this.libraryUses) reliance.withSdkObjects.add(statementAround(use));

    for (const binding of file.bindings) {
      const home = statementAround(binding.identifier);
      if (sdkObjectsOf(this.analysis, binding).length > 0) reliance.withSdkObjects.add(home);
      const item = listed.find(({ local }) => local === binding.identifier);
      const reference = item && references.find(({ source }) => source === item.source);
      for (const user of [...binding.references, ...binding.writes].map(statementAround)) {
        if (reference) append(reliance.imports, user, { reference, name: item.imported });
        else append(reliance.statements, user, home);
        // Whatever uses a list or an object may also fill it.
        if (!reference && canBeFilled(binding)) append(reliance.statements, home, user);
      }
    }
    return reliance;
  }
}

function canBeFilled({ declaration, writes }: Binding): boolean {
  if (declaration.type !== 'VariableDeclarator') return false;
  return writes.length > 0 || !(isFunction(declaration.init) || declaration.init?.type.endsWith('Literal'));
}
