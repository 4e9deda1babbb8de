// Reads a tool's settings as data, whichever syntax they are in. What only running them would show is left out.
import { keyOf, unwrap, type Node } from '../source/ast';
import { definitionOf } from '../source/bindings';
import { normalize } from '../source/line-ends';
import { SourceError } from '../source/parse';
import { SourceFile } from '../source/source-file';
import { recordOf } from './manifest';
import { syntaxOf } from './syntax';

export type Data = Record<string, unknown>;

/** Empty for settings that do not parse: their own tool reports that. */
export function dataIn(file: string, saved: string): Data {
  const text = normalize(saved);
  if (/\.[cm]?[jt]s$/.test(file)) return exportOf(file, text);
  // JSON, with or without comments or quotes round its keys, is an expression.
  if (/^\s*(\{|\/[/*])/.test(text)) return exportOf('settings.js', `export default ${text}`);
  const yaml = file.endsWith('.toml') ? text.replace(/^\[[^]*/m, '').replace(/^(\w+) *=/gm, '$1: ') : text;
  return recordOf(syntaxOf('settings.yaml').parse(yaml).data);
}

function exportOf(path: string, text: string): Data {
  try {
    const file = new SourceFile(path, text);
    const assigned = file.find('AssignmentExpression').find(({ left }) => file.textOf(left) === 'module.exports');
    const exported = file.find('ExportDefaultDeclaration')[0]?.declaration ?? assigned?.right;
    return recordOf(exported && valueOf(exported, []));
  } catch (error) {
    if (error instanceof SourceError) return {};
    throw error;
  }
}

function valueOf(expression: Node, outer: Node[]): unknown {
  const node = unwrap(definitionOf(expression));
  if (outer.includes(node)) return undefined;
  const inner = (child: Node | null): unknown => child && valueOf(child, [...outer, node]);
  if (node.type === 'ArrayExpression') return node.elements.map(inner);
  if (node.type !== 'ObjectExpression')
    return node.type.endsWith('Literal') && 'value' in node ? node.value : undefined;
  const entries = node.properties.flatMap(property => {
    if (property.type === 'SpreadElement') return Object.entries(recordOf(inner(property.argument)));
    return property.type === 'ObjectProperty' ? [[keyOf(property), inner(property.value)]] : [];
  });
  return Object.fromEntries(entries);
}
