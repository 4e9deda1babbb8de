// The fixed lists of request headers that browsers may send.
import type * as t from '@babel/types';
import { closure, unique } from '../../collections';
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isUndefined } from '../../mcp/serving/http-sites';
import { filesLeadingTo, importEdges } from '../../mcp/serving/importers';
import { servings } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import {
  assignmentTo,
  calledMember,
  descendantsOf,
  isCall,
  isMember,
  methodName,
  parentOf,
  propertyNamed,
  userOf,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf, type SourceFile } from '../../source/source-file';
import { httpPlans } from './http-plans';
import { CORS_HEADERS } from './rules';
import { servedSse } from './sse-plans';

const NEEDED = ['Mcp-Protocol-Version', 'Mcp-Method', 'Mcp-Name'];
const OPTION = /^(allowedHeaders|allowHeaders|access-control-allow-headers)$/i;

type List = t.ArrayExpression | t.StringLiteral | t.TemplateLiteral | t.BinaryExpression | t.CallExpression;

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
  const options = file.fieldsNamed(OPTION).filter(node => parentOf(node)?.type === 'ObjectExpression');
  return [...options.map(({ value }) => value), ...named.flatMap(name => valueAfter(name) ?? [])];
}

const isArray = (node: Node): boolean => definitionOf(node).type === 'ArrayExpression';

const isList = (node: Node): node is List =>
  /^(ArrayExpression|StringLiteral|TemplateLiteral)$/.test(node.type) ||
  (node.type === 'BinaryExpression' && node.operator === '+') ||
  (node.type === 'CallExpression' && methodName(node) === 'concat' && node.arguments.some(isArray));

/** The expressions that a value was made by, as far as they are in sight. */
const sourcesOf = ({ flow }: Analysis, node: Node): Node[] => [
  ...flow.textsBehind(node),
  ...flow.knownOfKind(node, 'list').map(list => list.node),
];

/** The lists that a setting may be, each of which can be extended at its end. */
function listsOf(analysis: Analysis, setting: Node): List[] {
  const node = definitionOf(setting);
  const of = (...parts: Node[]): List[] => parts.flatMap(part => listsOf(analysis, part));
  if (methodName(node) === 'join') return of(calledMember(node)!.object);
  if (node.type === 'LogicalExpression') return of(node.left, node.right);
  if (node.type === 'ConditionalExpression') return of(node.consequent, node.alternate);
  return (isList(node) ? [node] : sourcesOf(analysis, node)).filter(isList);
}

/** The words in all the text that an expression is built from. */
function namesIn(analysis: Analysis, expression: Node): string[] {
  const pieces = closure([expression], node =>
    descendantsOf(node)
      .filter(part => part.type === 'Identifier' || isMember(part) || isCall(part))
      .flatMap(part => [definitionOf(part), ...sourcesOf(analysis, part)]),
  );
  return [...pieces]
    .flatMap(descendantsOf)
    .map(node => (node.type === 'TemplateElement' ? node.value.raw : node.type === 'StringLiteral' ? node.value : ''))
    .flatMap(text => text.match(/[^\s,]+/g) ?? []);
}

/** A wildcard, or an echo of what the browser asks for, allows them all. */
function missingFrom(names: string[]): string[] {
  if (names.some(name => name === '*' || /^access-control-request-headers$/i.test(name))) return [];
  const missing = NEEDED.filter(needed => !names.some(name => name.toLowerCase() === needed.toLowerCase()));
  const isLowerCase = names.length > 0 && names.every(name => name === name.toLowerCase());
  return isLowerCase ? missing.map(name => name.toLowerCase()) : missing;
}

/** The files that set up the app around an MCP route: those that lead to it, and what they import themselves. */
function filesAround(analysis: Analysis, routes: Node[]): Set<string> {
  const above = filesLeadingTo(
    analysis,
    routes.map(route => fileOf(route).path),
  );
  return new Set([...above, ...importEdges(analysis).flatMap(({ from, to }) => (above.has(from) ? [to] : []))]);
}

/** Where the transports are made whose routes are about to serve 2026-07-28. */
const sitesToSwitch = (analysis: Analysis): Node[] =>
  [...httpPlans(analysis).filter(({ form }) => form !== 'held'), ...servedSse(analysis)]
    .map(({ site }) => site.creation)
    .filter(creation => analysis.project.canEdit(fileOf(creation).path));

/** The settings that apply to a route which serves 2026-07-28, or is about to. */
const corsSettings = fact((analysis): Node[] => {
  const switched = servings(analysis).filter(({ transport, era }) => transport !== 'stdio' && era !== '2025');
  const routes = [...switched.map(({ node }) => node), ...sitesToSwitch(analysis)];
  const files = routes.length > 0 ? runtimeFiles(analysis).filter(({ text }) => /allow(ed|-)?headers/i.test(text)) : [];
  const nearby = files.length > 0 ? filesAround(analysis, routes) : new Set();
  const isAboutMcp = (setting: Node): boolean =>
    nearby.has(fileOf(setting).path) ||
    (namesIn(analysis, setting).some(name => /^mcp-/i.test(name)) &&
      routes.some(route => inSamePackage(analysis, route, setting)));
  return files.flatMap(settingsIn).filter(isAboutMcp);
});

/** The lists that would make a browser refuse a 2026-07-28 request. */
export const corsLists = fact((analysis): CorsList[] =>
  unique(corsSettings(analysis).flatMap(setting => listsOf(analysis, setting))).flatMap(node => {
    const names = namesIn(analysis, node);
    const missing = missingFrom(names);
    return names.length > 0 && missing.length > 0 ? [{ node, missing }] : [];
  }),
);

/** The settings that still lack a header, because no list that could be extended is in sight. */
export function incompleteCors(analysis: Analysis): Observation[] {
  const isNoList = (setting: Node): boolean =>
    isUndefined(setting) || analysis.flow.knownValuesOf(setting).some(({ kind }) => kind === 'zod');
  return corsSettings(analysis).flatMap(setting => {
    const missing = isNoList(setting) ? [] : missingFrom(namesIn(analysis, setting));
    const obstacle = `These allowed headers may lack ${missing.join(', ')}, which a 2026-07-28 client in a browser sends.`;
    return missing.length > 0 ? [observe(CORS_HEADERS, setting, obstacle)] : [];
  });
}
