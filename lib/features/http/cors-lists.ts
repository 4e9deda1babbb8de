// The fixed lists of request headers that browsers may send.
import type * as t from '@babel/types';
import { closure, unique } from '../../collections';
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { filesLeadingTo, importEdges } from '../../mcp/serving/importers';
import { servings } from '../../mcp/serving/servings';
import {
  assignmentTo,
  calledMember,
  isCall,
  keyOf,
  methodName,
  parentOf,
  propertyNamed,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf, type SourceFile } from '../../source/source-file';

const NEEDED = ['Mcp-Protocol-Version', 'Mcp-Method', 'Mcp-Name'];
const OPTION = /^(allowedHeaders|allowHeaders|access-control-allow-headers)$/i;

type List = t.ArrayExpression | t.StringLiteral | t.TemplateLiteral;

export interface CorsList {
  node: List;
  missing: string[];
}

/** The expressions that are given as the allowed headers. */
function settingsIn(file: SourceFile): Node[] {
  const named = file.find('StringLiteral').filter(({ value }) => /^access-control-allow-headers$/i.test(value));
  const valueAfter = (name: Node): Node | null | undefined => {
    const user = userOf(name);
    if (isCall(user)) return user.arguments[0] === name ? user.arguments[1] : undefined;
    if (user?.type === 'ArrayExpression') return user.elements.length === 2 ? user.elements[1] : undefined;
    if (user?.type === 'MemberExpression') return assignmentTo(user)?.right;
    return user?.type === 'ObjectProperty' && user.value === name
      ? propertyNamed(parentOf(user), 'value')?.value
      : undefined;
  };
  const options = file.find('ObjectProperty').filter(node => OPTION.test(keyOf(node) ?? ''));
  return [...options.map(({ value }) => value), ...named.flatMap(name => valueAfter(name) ?? [])];
}

function listsOf(analysis: Analysis, setting: Node): List[] {
  const node = definitionOf(setting);
  if (methodName(node) === 'join') return listsOf(analysis, calledMember(node)!.object);
  if (node.type === 'BinaryExpression') return [];
  return analysis.flow.knownValuesOf(node).flatMap((value): List[] => {
    const made = value.kind === 'text' || value.kind === 'list' ? value.node : undefined;
    const isList =
      made?.type === 'ArrayExpression' || made?.type === 'StringLiteral' || made?.type === 'TemplateLiteral';
    return isList ? [made] : [];
  });
}

function namesIn(analysis: Analysis, list: List): string[] {
  const partsOf = (node: List): Node[] => {
    if (node.type === 'StringLiteral') return [];
    if (node.type === 'TemplateLiteral') return node.expressions;
    return node.elements.flatMap(item => (item ? [item.type === 'SpreadElement' ? item.argument : unwrap(item)] : []));
  };
  const textsOf = (node: List): string[] => {
    if (node.type === 'ArrayExpression') return [];
    return node.type === 'StringLiteral' ? [node.value] : node.quasis.map(({ value }) => value.raw);
  };
  const all = closure([list], node => partsOf(node).flatMap(part => listsOf(analysis, part)));
  return [...all].flatMap(textsOf).flatMap(text => text.match(/[^\s,]+/g) ?? []);
}

/** The files that set up the app around an MCP route: those that lead to it, and what they import themselves. */
function filesAround(analysis: Analysis, routes: Node[]): Set<string> {
  const above = filesLeadingTo(
    analysis,
    routes.map(route => fileOf(route).path),
  );
  return new Set([...above, ...importEdges(analysis).flatMap(({ from, to }) => (above.has(from) ? [to] : []))]);
}

/** The lists that would make a browser refuse a 2026-07-28 request to a route that now serves it. */
export const corsLists = fact((analysis): CorsList[] => {
  const routes = servings(analysis).flatMap(({ transport, era, node }) =>
    transport === 'http' && era !== '2025' ? [node] : [],
  );
  const files = routes.length > 0 ? runtimeFiles(analysis).filter(({ text }) => /allow(ed|-)?headers/i.test(text)) : [];
  const nearby = files.length > 0 ? filesAround(analysis, routes) : new Set();
  const lists = files.flatMap(settingsIn).flatMap(setting => {
    const isAboutMcp = (list: List): boolean =>
      nearby.has(fileOf(setting).path) ||
      (namesIn(analysis, list).some(name => /^mcp-/i.test(name)) &&
        routes.some(route => inSamePackage(analysis, route, list)));
    return listsOf(analysis, setting).filter(isAboutMcp);
  });
  return unique(lists).flatMap(node => {
    const names = namesIn(analysis, node);
    const missing = NEEDED.filter(needed => !names.some(name => name.toLowerCase() === needed.toLowerCase()));
    if (names.length === 0 || names.includes('*') || missing.length === 0) return [];
    const isLowerCase = names.every(name => name === name.toLowerCase());
    return [{ node, missing: isLowerCase ? missing.map(name => name.toLowerCase()) : missing }];
  });
});
