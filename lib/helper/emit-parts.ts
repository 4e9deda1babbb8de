// Reads the modules in compat/, which are the parts of the helper file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { endOf, startOf, type Node } from '../source/ast';
import { importListsOf } from '../source/import-list';
import { SourceFile } from '../source/source-file';

/** Top-level code of a part, with the comment above it. The overloads of a function are one declaration. */
export interface Declaration {
  name: string;
  text: string;
}

export interface ImportedName {
  specifier: string;
  name: string;
  isType: boolean;
}

export interface Part {
  declarations: Declaration[];
  imports: ImportedName[];
}

/** In the order that they have in the helper file. */
const MODULES = {
  serveInstance: './serve-instance',
  connectEitherEra: './connect-either-era',
  needsNewServer: './needs-new-server',
  DualEraTransport: './dual-era-transport',
  DualEraWebTransport: './dual-era-web-transport',
  zod3: './zod3',
  Zod3: './zod3',
};

export type HelperName = keyof typeof MODULES;

export const isHelperName = (name: string): name is HelperName => Object.hasOwn(MODULES, name);
const isPart = ({ specifier }: ImportedName): boolean => specifier.startsWith('.');

/** The package's root is two folders up from the source of this file, and three from its build. */
function compatFolder(): string {
  const fromSource = join(__dirname, '../../compat');
  return existsSync(fromSource) ? fromSource : join(__dirname, '../../../compat');
}

/** The parts that export these names, followed by the parts that those import. */
export function partsFor(names: HelperName[]): Part[] {
  const wanted = Object.entries(MODULES).filter(([name]) => names.includes(name as HelperName));
  const modules = new Set(wanted.map(([, module]) => module));
  const parts: Part[] = [];
  for (const module of modules) {
    const { declarations, imports } = readPart(module);
    for (const { specifier } of imports.filter(isPart)) modules.add(specifier);
    parts.push({ declarations, imports: imports.filter(imported => !isPart(imported)) });
  }
  return parts;
}

function readPart(module: string): Part {
  const path = join(compatFolder(), `${module}.ts`);
  const file = new SourceFile(path, readFileSync(path, 'utf8').replaceAll('\r\n', '\n'));
  const imports = importListsOf(file).flatMap(({ specifier, isType, names }) =>
    names.map(listed => ({ specifier, name: listed.imported, isType: isType || listed.isType })),
  );
  const declarations: Declaration[] = [];
  for (const statement of file.program.body.filter(({ type }) => type !== 'ImportDeclaration')) {
    const { name, text } = declarationOf(file, statement);
    const previous = declarations.at(-1);
    if (previous?.name === name) previous.text += `\n${text}`;
    else declarations.push({ name, text });
  }
  return { declarations, imports };
}

function declarationOf(file: SourceFile, statement: Node): Declaration {
  const inner = (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
  if (!('id' in inner) || inner.id?.type !== 'Identifier') {
    throw new Error(`${file.path} may hold only imports, functions, classes and types`);
  }
  const { name } = inner.id;
  const comments = file.text.slice(startOf(file.commentsAbove(statement)[0] ?? statement), startOf(statement));
  // What parts export only for each other is private in the helper file.
  return { name, text: comments + file.text.slice(startOf(isHelperName(name) ? statement : inner), endOf(statement)) };
}
