// How a file says `z`.
import { getOrCreate, groupBy, unique } from '../../collections';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { isZodSpecifier } from '../../sdk/specifier';
import { contains, isReference, memberOn, parentOf, rootOf, startOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { majorOf, zodImportsOf, type Major } from './majors';

interface Spelling {
  text: string;
  binding: Binding;
  specifier: string;
}

const spellings = fact(() => new Map<SourceFile, Spelling[]>());

/** `zod/mini` and `zod/v4/core` make objects that the SDK's types refuse. */
const isFullZod = (specifier: string): boolean => isZodSpecifier(specifier) && !/mini|core|locales/.test(specifier);

/** The names that reach zod's namespace. One that the file calls methods on, such as `zod_1.z`, comes first. */
function spellingsIn(analysis: Analysis, file: SourceFile): Spelling[] {
  const isNamespace = (node: Node): boolean => analysis.flow.importOf(node)?.name === '';
  const spell = (node: Node): Spelling[] => {
    const [binding, specifier] = [bindingOf(rootOf(node)), analysis.flow.importOf(node)!.module];
    return binding && isFullZod(specifier) ? [{ text: file.textOf(node), binding, specifier }] : [];
  };
  return getOrCreate(spellings(analysis), file, () => {
    const qualified = file.members.filter(node => memberOn(node) && isReference(node));
    const all = [...qualified, ...file.bindings.map(({ identifier }) => identifier)].filter(isNamespace).flatMap(spell);
    return [...new Map(all.map(spelling => [spelling.text, spelling])).values()];
  });
}

function isVisible(file: SourceFile, binding: Binding, at: Node): boolean {
  const hides = (other: Binding): boolean =>
    other !== binding && contains(other.scope, at) && contains(binding.scope, other.scope);
  return contains(binding.scope, at) && !file.bindingsNamed(binding.name).some(hides);
}

const specifiersByPackage = fact(analysis => {
  const groups = groupBy(analysis.files, file => packageOf(analysis, file.program));
  const specifiersIn = (files: SourceFile[]): string[] =>
    unique(files.flatMap(zodImportsOf).map(({ specifier }) => specifier)).filter(isFullZod);
  return new Map([...groups].map(([pkg, files]) => [pkg, specifiersIn(files)]));
});

const madeValues = new WeakMap<Node, FileEdit>();

/** Turns `import type { z }` into an import that code can use. */
function importAsValue(edit: FileEdit, { declaration }: Binding): void {
  const statement = parentOf(declaration);
  if (statement?.type !== 'ImportDeclaration' || madeValues.get(declaration) === edit) return;
  const dropKeyword = (node: Node): void => {
    const keyword = /type\s*/.exec(edit.file.textOf(node));
    if (keyword) edit.overwrite(startOf(node) + keyword.index, startOf(node) + keyword.index + keyword[0].length, '');
    madeValues.set(declaration, edit);
  };
  if (declaration.type === 'ImportSpecifier' && declaration.importKind === 'type') dropKeyword(declaration);
  if (statement.importKind !== 'type') return;
  dropKeyword(statement);
  for (const other of statement.specifiers) if (other !== declaration) edit.wrap(other, 'type ');
}

/**
 * The file's name for zod at `at`, imported if need be the way the rest of the package imports it.
 * Nothing if the package has no zod of that major.
 */
export function zodName(
  edit: FileEdit,
  analysis: Analysis,
  at: Node,
  { major, kind = 'value' }: { major?: Major; kind?: 'value' | 'type' },
): string | undefined {
  const { file } = edit;
  const pkg = packageOf(analysis, at);
  const fits = (specifier: string): boolean => major === undefined || majorOf(analysis, specifier, pkg) === major;
  const own = spellingsIn(analysis, file).find(each => fits(each.specifier) && isVisible(file, each.binding, at));
  if (own && kind === 'value') importAsValue(edit, own.binding);
  if (own) return own.text;

  const inFile = zodImportsOf(file).map(({ specifier }) => specifier);
  const specifier = [...inFile.filter(isFullZod), ...(specifiersByPackage(analysis).get(pkg) ?? [])].find(fits);
  return specifier && edit.imported(specifier, 'z', kind);
}
