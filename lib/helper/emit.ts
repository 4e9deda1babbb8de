// Writes the helper file, `mcp-compat`, from the features' helper/ folders.
import { closure } from '../collections';
import { parseSpecifier, v2Specifier } from '../sdk/specifier';
import { descendantsOf, parentOf, type Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import { detectConventions, type Conventions } from '../source/conventions';
import { earlierImportsOf } from '../source/earlier-imports';
import { Editor } from '../source/editor';
import { importListsOf } from '../source/import-list';
import { Importer } from '../source/importer';
import { normalize } from '../source/line-ends';
import { isTypeScript } from '../source/parse';
import { pruneImports } from '../source/prune-imports';
import { SourceFile } from '../source/source-file';
import type { Style } from '../source/style';
import { declarationsOf, type Declaration } from './declarations';
import { printImports, type Form } from './emit-imports';
import { stripTypes } from './emit-javascript';
import { allParts, isHelperName, type ImportedName, type Part } from './emit-parts';
import { restyle } from './emit-style';
import { planUpgrade } from './upgrade';

export interface HelperRequest {
  /** The exports that the project imports. Those that the helper file does not offer are the user's own. */
  names: string[];
  /** Its extension decides between TypeScript and JavaScript. */
  path: string;
  usesRequire: boolean;
  style: Style;
  /** By default those of the parts. */
  conventions?: Conventions;
  /** `npm:` or a CDN's address, where the project imports the SDK that way. */
  prefix?: string;
  /** The file as it is now. Its user may have edited it. */
  existing?: string;
}

/** Declarations in this project's style, and the imports that they use. */
interface Code {
  body: SourceFile;
  imports: ImportedName[];
}

const PROMISE = '// It is yours to edit. A later run adds missing parts, and updates those that you have not edited.';
const FORMER_PROMISE = '// It is yours to edit. A later run only adds the parts that are missing.';
const HEADER = `// Support code for the MCP SDK v2 and protocol 2026-07-28, from mcp-v2-transforms (format 1).\n${PROMISE}`;
const AS_WRITTEN: Conventions = { width: 120, tabWidth: 2, hasArgumentComma: true, typesStandApart: false };

/** Throws a SourceError if `existing` does not parse. */
export function emitHelper(request: HelperRequest): string {
  const { path, style, existing, conventions = AS_WRITTEN } = request;
  const names = request.names.filter(isHelperName);
  const form = formOf(request);
  if (existing?.trim())
    return update(new SourceFile(path, normalize(existing)), { ...request, names }, form) ?? existing;
  if (existing !== undefined && names.length === 0) return existing;
  const code = codeOf(partsFor(names), request, form);
  const text = [HEADER, printImports(code.imports, form, style, conventions), code.body.text]
    .filter(Boolean)
    .join('\n\n');
  return restyle(new SourceFile(path, text), style, conventions);
}

/** The exports of a helper file that no run updates. */
export function editedExports(file: SourceFile, request: HelperRequest): Declaration[] {
  const known = [...allParts().values()].filter(({ name }) => file.bindingsNamed(name).length > 0);
  return planUpgrade(file, codeOf(known, request, formOf(request)).body).edited;
}

const formOf = ({ usesRequire, path }: HelperRequest): Form =>
  usesRequire && !isTypeScript(path) ? 'require' : 'import';

/** The parts with these names and all that they use, short of those that the file has already. */
function partsFor(names: string[], isThere: (name: string) => boolean = () => false): Part[] {
  const missing = (among: string[]): string[] => among.filter(name => !isThere(name));
  const wanted = closure(missing(names), name => missing(allParts().get(name)?.uses ?? []));
  return [...allParts().values()].filter(({ name }) => wanted.has(name));
}

function codeOf(parts: Part[], { path, prefix }: HelperRequest, form: Form): Code {
  const typed = new SourceFile('parts.ts', `${parts.map(({ text }) => text).join('\n\n')}\n`);
  const body = isTypeScript(path) ? typed : new SourceFile(path, `${stripTypes(typed, form === 'require').trim()}\n`);

  const imports = new Map<string, ImportedName>();
  for (const { specifier, name, isType } of parts.flatMap(part => part.imports)) {
    if (!body.globals.has(name) || imports.get(name)?.isType === false) continue;
    imports.set(name, { specifier: withPrefix(specifier, prefix), name, isType });
  }
  return { body, imports: [...imports.values()] };
}

/** Such a project has no manifest to give the versions, so its specifiers do. */
function withPrefix(specifier: string, prefix = ''): string {
  if (prefix === '' || specifier.startsWith('node:')) return specifier;
  const sdk = parseSpecifier(specifier);
  return sdk ? v2Specifier(sdk.module, prefix) : prefix + specifier.replace(/^[^/]+/, name => `${name}@3`);
}

/** Replaces what is outdated and untouched, and adds what is missing. Nothing if there is neither. */
function update(current: SourceFile, request: HelperRequest, form: Form): string | undefined {
  const handedOn = importListsOf(current).flatMap(({ form, names }) => (form === 'export' ? names : []));
  const isDeclared = (name: string): boolean =>
    handedOn.some(({ local }) => local?.name === name) ||
    current.bindingsNamed(name).some(({ scope }) => scope === current.program);
  const known = [...allParts().values()].filter(({ name }) => isDeclared(name));
  const { outdated, canShare } = planUpgrade(current, codeOf(known, request, form).body);
  const stays = (name: string): boolean => isDeclared(name) && !outdated.some(each => each.name === name);
  // An untouched export may have stayed the same while a part below it has changed.
  const replaced = outdated.map(({ name }) => name);
  const used = declarationsOf(current).flatMap(({ name, uses }) => (stays(name) ? uses : []));
  const names = [...request.names, ...replaced.filter(name => isHelperName(name) || used.includes(name))];
  const parts = partsFor(names, name => stays(name) && canShare(name));
  const code = codeOf(parts, request, form);
  // JavaScript has nothing to add for the name of a type.
  if (outdated.length === 0 && code.body.text.trim() === '') return undefined;

  const editor = new Editor(current);
  const clashes = parts.flatMap(({ name }) => (stays(name) ? [[name, editor.freeName(name)] as const] : []));
  const added = withLocalNames(editor, code, form, new Map(clashes), request);
  const fresh = new Map(declarationsOf(added).map(each => [each.name, each]));
  for (const { name, start, end } of outdated) {
    const replacement = fresh.get(name);
    if (replacement) editor.overwrite(start, end, added.text.slice(replacement.start, replacement.end));
    else editor.removeLines(current.lineStart(start), current.lineEnd(end));
    fresh.delete(name);
  }
  const appended = [...fresh.values()].map(({ name, start, end }) => {
    const exportLine = form === 'require' && isHelperName(name) ? added.lineEnd(end + 1) : end;
    return added.text.slice(start, exportLine);
  });
  const text = `${[editor.toString().trimEnd(), ...appended].join('\n\n')}\n`.replace(FORMER_PROMISE, PROMISE);
  const before = earlierImportsOf(current, request.conventions ?? detectConventions(current));
  return pruneImports(before, new SourceFile(current.path, text), () => false);
}

/** The new code, with the names that the file's own imports have, or free ones. */
function withLocalNames(
  editor: Editor,
  code: Code,
  form: Form,
  renamed: Map<string, string>,
  { style, conventions = AS_WRITTEN }: HelperRequest,
): SourceFile {
  const { body, imports } = code;
  const importer = new Importer(editor, form, () => true);
  const locals = new Map(imports.map(({ specifier, name, isType }) => [name, importer.name(specifier, name, isType)]));
  importer.write();

  const added = new Editor(body);
  for (const node of descendantsOf(body.program)) {
    if (node.type !== 'Identifier' || isKey(node)) continue;
    const binding = bindingOf(node);
    const local =
      (binding ? binding.scope === body.program && renamed.get(node.name) : locals.get(node.name)) || node.name;
    if (local !== node.name) added.rename(node, local);
  }
  return new SourceFile(body.path, restyle(new SourceFile(body.path, added.toString()), style, conventions));
}

function isKey(node: Node): boolean {
  const parent = parentOf(node);
  if (!parent || !('computed' in parent) || parent.computed) return false;
  return ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node);
}
