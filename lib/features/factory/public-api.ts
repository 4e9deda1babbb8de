import { posix } from 'node:path';
import { closure } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { descendantsOf, isCall, literalText, rootOf, type Node } from '../../source/ast';
import { isExported, type Binding } from '../../source/bindings';
import { loadedSource } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';

const BUILD_FOLDERS = /^(\.\/)?((src|source|lib|dist|build|out|esm|cjs|types|bin)\/)*/;

/** A manifest names built files, so a path is compared without its extension and its source or output folder. */
export const moduleNameOf = (path: string): string => path.replace(BUILD_FOLDERS, '').replace(/\.[^/]*$/, '');

const modulesIn = (...fields: unknown[]): string[] =>
  [...JSON.stringify(fields).matchAll(/"([^"]*)"(?!:)/g)].map(([, path]) => moduleNameOf(path!));

/** The files that other packages may import. One that is also the package's command is a program, not a library. */
const entryFiles = fact(({ files, project }) =>
  files.filter(({ path }) => {
    const pkg = project.packages.ownerOf(path);
    if (!pkg) return moduleNameOf(posix.basename(path)) === 'index';
    // A local called `exports` would hide this module's own in the CommonJS build.
    const { main, module, exports: exportMap, bin, types } = pkg.json;
    const [name, named] = [moduleNameOf(posix.relative(pkg.directory, path)), modulesIn(main, module, exportMap)];
    if (modulesIn(bin).includes(name) && !exportMap && !types) return false;
    // A bundler may put an entry in any folder, but `index` is also the name of each folder's own barrel.
    const stem = posix.basename(name) === 'index' ? name : posix.basename(name);
    return (
      name === 'index' ||
      named.some(entry => entry.includes('*') || `/${entry}`.endsWith(`/${stem}`) || `${entry}/index` === name)
    );
  }),
);

const isCommonJsExport = (node: Node): boolean => {
  const root = node.type === 'AssignmentExpression' ? rootOf(node.left) : undefined;
  return root?.type === 'Identifier' && /^(module|exports)$/.test(root.name);
};

/** The names that a file's export lists and assignments to `exports` mention. */
function listedExports(file: SourceFile): string[] {
  const places = [
    ...file.find('ExportSpecifier', 'ExportDefaultDeclaration'),
    ...file.find('AssignmentExpression').filter(isCommonJsExport),
  ];
  return places.flatMap(descendantsOf).flatMap(node => (node.type === 'Identifier' ? node.name : []));
}

/** The modules whose exports a file passes on wholesale. */
function passedOn(file: SourceFile): string[] {
  const helperCalls = file.calls.filter(call => /exportStar/.test(file.textOf(call.callee)));
  const assigned = file.find('AssignmentExpression').filter(isCommonJsExport);
  const required = [...helperCalls, ...assigned].flatMap(descendantsOf).filter(isCall).map(loadedSource);
  const reExports = file.find('ExportAllDeclaration', 'ExportNamedDeclaration').map(({ source }) => source);
  return [...reExports, ...required].flatMap(source => literalText(source) ?? []);
}

/** The entry files, and those whose exports they pass on, through any number of barrels. */
const exposedFiles = fact(analysis => {
  const byPath = new Map(analysis.files.map(file => [file.path, file]));
  return closure(entryFiles(analysis), file =>
    passedOn(file).flatMap(specifier => {
      const target = analysis.project.resolve(file.path, specifier);
      return (target && 'path' in target && byPath.get(target.path)) || [];
    }),
  );
});

/** Whether code that is out of sight may use this function, class or variable. */
export function isPublic(analysis: Analysis, binding: Binding): boolean {
  const file = fileOf(binding.identifier);
  if (!isExported(binding) && !listedExports(file).includes(binding.name)) return false;
  const exposes = (entry: SourceFile): boolean => entry === file || listedExports(entry).includes(binding.name);
  return !analysis.project.isWhole || [...exposedFiles(analysis)].some(exposes);
}
