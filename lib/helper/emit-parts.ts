// Reads the modules in the features' helper/ folders, which are the parts of the helper file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { endOf, startOf, type Node } from '../source/ast';
import { importListsOf } from '../source/import-list';
import { normalize } from '../source/line-ends';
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

/** The features whose parts open the helper file. The others follow by name. */
const LEADING_FEATURES = ['stdio', 'http', 'zod'];

/** The package ships the parts as source, so a build finds them one folder further up. */
function featuresFolder(): string {
  const beside = join(__dirname, '../features');
  return existsSync(join(beside, 'stdio/helper/index.ts')) ? beside : join(__dirname, '../../../lib/features');
}

const parse = (path: string): SourceFile => new SourceFile(path, normalize(readFileSync(path, 'utf8')));
const pathOf = (from: string, specifier: string): string => join(dirname(from), `${specifier}.ts`);
const isPart = ({ specifier }: ImportedName): boolean => specifier.startsWith('.');

function helperIndexes(): string[] {
  const folder = featuresFolder();
  const features = new Set([...LEADING_FEATURES, ...readdirSync(folder).sort()]);
  return [...features].map(feature => join(folder, feature, 'helper/index.ts')).filter(index => existsSync(index));
}

let cachedExports: Map<string, string> | undefined;

/** The path of the part for each name that a feature's `helper/index.ts` exports. */
function helperExports(): Map<string, string> {
  return (cachedExports ??= new Map(
    helperIndexes().flatMap(index =>
      importListsOf(parse(index)).flatMap(({ specifier, names }) =>
        names.map(({ imported }) => [imported, pathOf(index, specifier)] as const),
      ),
    ),
  ));
}

export const isHelperName = (name: string): boolean => helperExports().has(name);

/** The parts that export these names, followed by the parts that those import. */
export function partsFor(names: string[]): Part[] {
  const paths = new Set([...helperExports()].flatMap(([name, path]) => (names.includes(name) ? [path] : [])));
  const parts: Part[] = [];
  for (const path of paths) {
    const { declarations, imports } = readPart(path);
    for (const { specifier } of imports.filter(isPart)) paths.add(pathOf(path, specifier));
    parts.push({ declarations, imports: imports.filter(imported => !isPart(imported)) });
  }
  return parts;
}

function readPart(path: string): Part {
  const file = parse(path);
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
