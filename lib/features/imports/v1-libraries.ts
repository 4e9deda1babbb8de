// A library built on v1 calls `.tool()` on the server it is given, or hands out a v1 server. v2 objects do not fit it.
import { closure, getOrCreate } from '../../collections';
import { isThirdParty } from '../../flow/calls';
import type { Value } from '../../flow/values';
import { needsV1, siblingOf } from '../../manifest/versions';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { observe, type Observation } from '../../rules/observation';
import { packageNameOf, parseSpecifier } from '../../sdk/specifier';
import { closest, isClass, type Node } from '../../source/ast';
import { isWaived } from '../../rules/markers';
import { moduleReferencesOf } from '../../source/module-references';
import { oneLine } from '../../source/print';
import { fileOf, type SourceFile } from '../../source/source-file';
import { V1_LIBRARY } from './rules';

const importsV1 = (file: SourceFile): boolean =>
  moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier)?.isV1);

/** The library that one of the values comes from, if it needs v1. Where that is unknown, its name has to tell. */
function v1LibraryOf({ project }: Analysis, values: Value[], place: Node): string | undefined {
  const { packages } = project;
  const pkg = packages.ownerOf(fileOf(place).path);
  const modules = values.flatMap(value => (value.kind === 'import' || value.kind === 'foreign' ? [value.module] : []));
  return modules.filter(isThirdParty).find(module => {
    const name = packageNameOf(module.replace(/^npm:/, ''));
    if (name === undefined || (pkg && siblingOf(packages, pkg, name))) return false;
    return (pkg && needsV1(packages, pkg, name)) ?? /mcp|modelcontextprotocol/i.test(module);
  });
}

function handOvers(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow } = analysis;
  const isSdkObject = (node: Node): boolean =>
    flow.is(node, 'mcpServer', 'server', 'client') ||
    (node.type === 'ObjectExpression' &&
      node.properties.some(each => each.type === 'ObjectProperty' && isSdkObject(each.value)));
  const observed = (node: Node, library: string | undefined, verb: string): Observation[] =>
    library ? [observe(V1_LIBRARY, node, `${oneLine(library)} ${verb} v1 objects, so this code stays on v1.`)] : [];

  const given = [...file.calls, ...file.find('NewExpression')].flatMap(call => {
    const parameters = call.arguments.flatMap(argument => flow.functionsOf(argument)).flatMap(fn => fn.params[0] ?? []);
    const verb = call.arguments.some(isSdkObject) ? 'takes' : parameters.some(isSdkObject) ? 'makes' : undefined;
    return verb && isInvocation(call)
      ? observed(call, v1LibraryOf(analysis, flow.knownValuesOf(call.callee), call), verb)
      : [];
  });
  const inherited = file.find('ClassProperty').flatMap(field => {
    const base = field.value && isSdkObject(field.value) ? closest(field, isClass)?.superClass : undefined;
    return base ? observed(field, v1LibraryOf(analysis, flow.knownValuesOf(base), field), 'takes') : [];
  });
  return [...given, ...inherited];
}

export const v1LibraryUses = fact((analysis): Observation[] => {
  const { files, project } = analysis;
  const onV1 = new Set(files.filter(importsV1).map(({ path }) => project.packages.ownerOf(path)));
  return files
    .filter(({ path }) => onV1.has(project.packages.ownerOf(path)))
    .flatMap(file => handOvers(analysis, file))
    .filter(({ node }) => !isInTest(analysis, node));
});

/** The files with such a use, and all that are joined to them by imports and could share their objects. */
export function filesHeldOnV1(analysis: Analysis): Set<string> {
  const { files, project } = analysis;
  const uses = v1LibraryUses(analysis).filter(({ node }) => !isWaived(node, V1_LIBRARY));
  if (uses.length === 0) return new Set();

  const imports = new Map<string, string[]>();
  const importers = new Map<string, string[]>();
  for (const file of files) {
    for (const { specifier } of moduleReferencesOf(file)) {
      const target = project.resolve(file.path, specifier);
      if (!target || !('path' in target)) continue;
      getOrCreate(imports, file.path, () => []).push(target.path);
      getOrCreate(importers, target.path, () => []).push(file.path);
    }
  }
  const sdkFiles = files.filter(importsV1).map(({ path }) => path);
  // A module that two servers share, such as a logger, joins them only if it leads to the SDK itself.
  const carriers = closure(
    [...sdkFiles, ...uses.map(({ node }) => fileOf(node).path)],
    path => importers.get(path) ?? [],
  );
  const joined = closure(
    uses.map(({ node }) => fileOf(node).path),
    path => [...(imports.get(path) ?? []), ...(importers.get(path) ?? [])].filter(other => carriers.has(other)),
  );
  return closure(joined, path => imports.get(path) ?? []);
}
