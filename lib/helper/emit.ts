// Writes the helper file, `mcp-compat`, from the features' helper/ folders.
import { parseSpecifier, v2Specifier } from '../sdk/specifier';
import { descendantsOf } from '../source/ast';
import { bindingOf } from '../source/bindings';
import { Editor } from '../source/editor';
import { printListedName } from '../source/import-list';
import { Importer } from '../source/importer';
import { normalize } from '../source/line-ends';
import { isTypeScript } from '../source/parse';
import { SourceFile } from '../source/source-file';
import type { Style } from '../source/style';
import { stripTypes } from './emit-javascript';
import { isHelperName, partsFor, type ImportedName } from './emit-parts';
import { restyle } from './emit-style';

export interface HelperRequest {
  /** The exports that the project imports. Those that the helper file does not offer are the user's own. */
  names: string[];
  /** Its extension decides between TypeScript and JavaScript. */
  path: string;
  usesRequire: boolean;
  style: Style;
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

type Form = 'import' | 'require';

const HEADER = `// Support code for the MCP SDK v2 and protocol 2026-07-28, from mcp-v2-transforms (format 1).
// It is yours to edit. A later run only adds the parts that are missing.`;
const LINE_WIDTH = 120;

/** Throws a SourceError if `existing` does not parse. */
export function emitHelper(request: HelperRequest): string {
  const { names, path, style, existing } = request;
  const current = existing?.trim() ? new SourceFile(path, normalize(existing)) : undefined;
  const isDeclared = (name: string): boolean =>
    current?.bindingsNamed(name).some(({ scope }) => scope === current.program) ?? false;
  if (existing !== undefined && names.filter(isHelperName).every(isDeclared)) return existing;

  const form = request.usesRequire && !isTypeScript(path) ? 'require' : 'import';
  const code = missingCode(request, form, isDeclared);
  // JavaScript has nothing to add for the name of a type.
  if (existing !== undefined && code.body.text === '') return existing;
  if (current) return appendTo(current, code, form, style);
  const text = [HEADER, printImports(code.imports, form), code.body.text].join('\n\n');
  return restyle(new SourceFile(path, text), style);
}

function missingCode({ names, path, prefix }: HelperRequest, form: Form, isDeclared: (name: string) => boolean): Code {
  const parts = partsFor(names.filter(isHelperName).filter(name => !isDeclared(name)));
  const declarations = parts.flatMap(part => part.declarations).filter(({ name }) => !isDeclared(name));
  const typed = new SourceFile('parts.ts', `${declarations.map(({ text }) => text).join('\n\n')}\n`);
  const body = isTypeScript(path) ? typed : new SourceFile(path, stripTypes(typed, form === 'require').trimStart());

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

function printImports(imports: ImportedName[], form: Form): string {
  const isBuiltIn = (specifier: string): number => Number(specifier.startsWith('node:'));
  const specifiers = [...new Set(imports.map(({ specifier }) => specifier))].sort();
  return specifiers
    .sort((a, b) => isBuiltIn(b) - isBuiltIn(a))
    .map(specifier => printImport(imports, specifier, form))
    .join('\n');
}

function printImport(imports: ImportedName[], specifier: string, form: Form): string {
  const names = imports.filter(imported => imported.specifier === specifier);
  names.sort((a, b) => Number(a.isType) - Number(b.isType) || (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  const onlyTypes = names.every(({ isType }) => isType);
  const items = names.map(({ name, isType }) => printListedName(form, name, name, isType && !onlyTypes));
  const around = (list: string): string =>
    form === 'require'
      ? `const ${list} = require('${specifier}');`
      : `import ${onlyTypes ? 'type ' : ''}${list} from '${specifier}';`;
  const oneLine = around(`{ ${items.join(', ')} }`);
  return oneLine.length <= LINE_WIDTH ? oneLine : around(`{\n  ${items.join(',\n  ')},\n}`);
}

/** The new code takes the names that the file's own imports have, or free ones. */
function appendTo(current: SourceFile, { body, imports }: Code, form: Form, style: Style): string {
  const editor = new Editor(current);
  const importer = new Importer(editor, form, () => true);
  const locals = new Map(imports.map(({ specifier, name, isType }) => [name, importer.name(specifier, name, isType)]));
  importer.write();

  const added = new Editor(body);
  for (const node of descendantsOf(body.program)) {
    if (node.type !== 'Identifier' || bindingOf(node)) continue;
    const local = locals.get(node.name) ?? node.name;
    if (local !== node.name) added.rename(node, local);
  }
  return `${editor.toString().trimEnd()}\n\n${restyle(new SourceFile(body.path, added.toString()), style)}`;
}
