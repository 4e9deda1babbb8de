// Reads the modules in the features' helper/ folders, which are the parts of the helper file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { closure, getOrCreate } from '../collections';
import { endOf, startOf } from '../source/ast';
import { importListsOf } from '../source/import-list';
import { normalize } from '../source/line-ends';
import { SourceFile } from '../source/source-file';
import { declarationsOf, declaredName, withoutExport } from './declarations';

export interface ImportedName {
  specifier: string;
  name: string;
  isType: boolean;
}

/** One top-level declaration, as the helper file has it. */
export interface Part {
  name: string;
  text: string;
  /** The names of the other parts that it uses. */
  uses: string[];
  imports: ImportedName[];
}

/** The features whose parts open the helper file. The others follow by name. */
const LEADING_FEATURES = ['stdio', 'http', 'zod'];

/** The package ships the parts as source. */
const featuresFolder = (): string => join(dirname(require.resolve('mcp-v2-transforms/package.json')), 'lib/features');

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

let cachedParts: Map<string, Part> | undefined;

/** By name: those of the modules that the features export from, then those of the modules that these import. */
export function allParts(): Map<string, Part> {
  if (cachedParts) return cachedParts;
  const files = new Map<string, SourceFile>();
  const fileAt = (path: string): SourceFile => getOrCreate(files, path, () => parse(path));
  const importedBy = (path: string): string[] =>
    importsOf(fileAt(path)).flatMap(imported => (isPart(imported) ? [pathOf(path, imported.specifier)] : []));
  const parts = new Map<string, Part>();
  for (const path of closure(helperExports().values(), importedBy)) {
    for (const part of partsIn(fileAt(path))) {
      if (parts.has(part.name)) throw new Error(`${path} declares ${part.name}, as another helper module does`);
      parts.set(part.name, part);
    }
  }
  return (cachedParts = parts);
}

function importsOf(file: SourceFile): ImportedName[] {
  return importListsOf(file).flatMap(({ specifier, isType, names }) =>
    names.map(listed => ({ specifier, name: listed.imported, isType: isType || listed.isType })),
  );
}

function partsIn(file: SourceFile): Part[] {
  if (file.program.body.some(each => each.type !== 'ImportDeclaration' && declaredName(each) === undefined)) {
    throw new Error(`${file.path} may hold only imports and declarations`);
  }
  const packages = importsOf(file).filter(imported => !isPart(imported));
  return declarationsOf(file).map(({ name, statements, uses }) => {
    const texts = statements.map(statement => {
      const comments = file.text.slice(startOf(file.commentsAbove(statement)[0] ?? statement), startOf(statement));
      // What modules export only for each other is private in the helper file.
      const kept = isHelperName(name) ? statement : withoutExport(statement);
      return comments + file.text.slice(startOf(kept), endOf(statement));
    });
    return {
      name,
      text: texts.join('\n'),
      uses: uses.filter(used => !packages.some(imported => imported.name === used)),
      imports: packages.filter(imported => uses.includes(imported.name)),
    };
  });
}
