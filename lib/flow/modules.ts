// Imports and exports, in both module systems.
import type * as t from '@babel/types';
import { isMember, keyOf, literalText, nameOf, propertyNamed, unwrap, type Node } from '../source/ast';
import { bindingOf, isExported } from '../source/bindings';
import { loadedSource } from '../source/import-list';
import { fileOf, type SourceFile } from '../source/source-file';
import { callBack } from './calls';
import type { Cell } from './cells';
import type { Graph } from './graph';
import type { Links } from './links';
import { read, write } from './properties';
import type { Holder } from './values';

const moduleValue = (graph: Graph, file: SourceFile): Holder => graph.holder({ kind: 'module', node: file.program });

export const isGlobal = (node: Node, name: string): boolean =>
  node.type === 'Identifier' && node.name === name && !bindingOf(node);

/** The cell of `exports` or `module.exports`. */
export function commonJsCell({ graph }: Links, node: Node): Cell | undefined {
  const matches =
    isGlobal(node, 'exports') || (isMember(node) && isGlobal(node.object, 'module') && keyOf(node) === 'exports');
  return matches ? graph.exportsOf(fileOf(node).path) : undefined;
}

/** The calls that compilers write around modules: `wrap(require(m))`, `copy(require(m), exports)` and getters. */
export function interopCell(
  linker: Links,
  call: t.CallExpression | t.OptionalCallExpression | t.NewExpression,
): Cell | undefined {
  const { graph, cellOf } = linker;
  const callee = unwrap(call.callee);
  const name = callee.type === 'Identifier' ? callee.name : (keyOf(callee) ?? '');
  if (!name.startsWith('_') && name !== 'defineProperty') return undefined;
  const [first, second, third] = call.arguments;
  if (first && loadedSource(first) && name.startsWith('_')) {
    if (second && commonJsCell(linker, second))
      graph.slot(moduleValue(graph, fileOf(call)), 'bases').receive(cellOf(first));
    return cellOf(first);
  }
  const getter = name === 'defineProperty' && propertyNamed(third, 'get');
  if (first && getter)
    write(graph, cellOf(first), literalText(second), callBack(graph, getter, { cell: cellOf(getter.value) }));
  return undefined;
}

export function linkModule(linker: Links, file: SourceFile): void {
  const { graph, cellOf } = linker;
  const self = moduleValue(graph, file);
  const named = graph.journal.set(graph.namedExports, self, new Set<string>());
  graph.exportsOf(file.path).add(self);
  const exportAs = (name: string, cell: Cell | undefined): void => {
    named.add(name);
    graph.field(self, name).receive(cell);
  };
  const importedBy = (node: Node, source: t.StringLiteral, name: string | undefined): Cell => {
    const module = linker.moduleCell(node, source.value);
    if (name === undefined) return module;
    const member = read(graph, module, name);
    // A default import of a CommonJS file is the whole of `module.exports`.
    if (name === 'default') module.each(value => isCommonJs(value) && member.add(value));
    return member;
  };

  for (const { specifiers, source } of file.find('ImportDeclaration')) {
    for (const specifier of specifiers) {
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : undefined;
      cellOf(specifier.local).receive(
        importedBy(specifier, source, specifier.type === 'ImportDefaultSpecifier' ? 'default' : name),
      );
    }
  }
  for (const { id, moduleReference } of file.find('TSImportEqualsDeclaration')) {
    if (moduleReference.type === 'TSExternalModuleReference')
      cellOf(id).receive(importedBy(id, moduleReference.expression, undefined));
  }
  for (const node of file.find('ExportAllDeclaration'))
    graph.slot(self, 'bases').receive(importedBy(node, node.source, undefined));
  for (const { declaration } of file.find('ExportDefaultDeclaration'))
    graph.field(self, 'default').receive(cellOf(declaration));
  for (const { specifiers, source } of file.find('ExportNamedDeclaration')) {
    for (const specifier of specifiers) {
      const local = specifier.type === 'ExportSpecifier' ? specifier.local : undefined;
      const cell = source ? importedBy(specifier, source, local?.name) : local && cellOf(local);
      exportAs(nameOf(specifier.exported), cell);
    }
  }
  for (const binding of file.bindings) {
    if (binding.scope === file.program && isExported(binding)) exportAs(binding.name, graph.variable(binding));
  }
}

function isCommonJs(value: { kind: string; node?: Node }): boolean {
  return value.kind !== 'module' || (value.node?.type === 'Program' && value.node.sourceType === 'script');
}
