// Writes lib/sdk/exports.json from the type declarations of the installed v2 packages: `npm run generate`.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';

const ENTRY_POINTS = [
  'server',
  'server/stdio',
  'server/validators/ajv',
  'server/validators/cf-worker',
  'client',
  'client/stdio',
  'client/validators/ajv',
  'client/validators/cf-worker',
  'core',
  'node',
  'express',
  'server-legacy/sse',
  'server-legacy/auth',
];

/** The names, of values and of types, that each module exports. */
export function exportsOf(specifiers: string[]): string[][] {
  const options = { module: ts.ModuleKind.Node16, types: [], noLib: true };
  const files = specifiers.map(
    specifier =>
      ts.resolveModuleName(specifier, __filename, options, ts.sys).resolvedModule?.resolvedFileName ?? specifier,
  );
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  return files.map(file => {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`No type declarations for ${file}`);
    const symbol = checker.getSymbolAtLocation(source);
    return symbol
      ? checker
          .getExportsOfModule(symbol)
          .map(({ name }) => name)
          .sort()
      : [];
  });
}

export function v2Exports(): Record<string, string> {
  const names = exportsOf(ENTRY_POINTS.map(entry => `@modelcontextprotocol/${entry}`));
  return Object.fromEntries(ENTRY_POINTS.map((entry, i) => [entry, names[i]?.join(' ') ?? '']));
}

if (require.main === module) writeFileSync('lib/sdk/exports.json', `${JSON.stringify(v2Exports(), null, 2)}\n`);
