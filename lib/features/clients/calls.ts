// The project's clients, and what it asks of each.
import type * as t from '@babel/types';
import { closure, getOrCreate, groupBy } from '../../collections';
import { constructorOf } from '../../flow/calls';
import { fact, inSamePackage, isInTest, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sitesOf } from '../../mcp/handlers';
import {
  assignmentTo,
  calledMember,
  closest,
  isCall,
  isClass,
  literalText,
  methodName,
  type Call,
  type Node,
} from '../../source/ast';
import type { SourceFile } from '../../source/source-file';

export type Construction = t.NewExpression | t.CallExpression;

/** A use of clients. `sites` are where they are made, and `undefined` stands for one that only a type tells of. */
export interface ClientUse {
  node: Node;
  sites: (Node | undefined)[];
}

export interface ClientCall extends ClientUse {
  node: Call;
  name: string;
}

export const clientCalls = fact(({ flow }): ClientCall[] => {
  const calls = flow.sdkCalls.filter(({ owner }) => owner.role === 'client');
  return [...groupBy(calls, ({ node }) => node)].flatMap(([node, group]) =>
    isCall(node) ? [{ node, name: group[0]!.name, sites: sitesOf(group.map(({ owner }) => owner)) }] : [],
  );
});

const callsByName = fact(analysis => groupBy(clientCalls(analysis), ({ name }) => name));

export const callsNamed = (analysis: Analysis, ...names: string[]): ClientCall[] =>
  names.flatMap(name => callsByName(analysis).get(name) ?? []);

/** Whether the class is the SDK's Client, or a subclass that leaves the constructor to it. */
function takesClientOptions(flow: Flow, target: Node | null | undefined): boolean {
  const inheritedBy = (node: Node | null | undefined): (Node | null | undefined)[] =>
    flow
      .knownValuesOf(node)
      .flatMap(value => (value.kind === 'class' && !constructorOf(value.node) ? [value.node.superClass] : []));
  return [...closure([target], inheritedBy)].some(node => flow.sdkName(node) === 'Client');
}

/** Each `new Client(...)`, and each `super(...)` of a subclass. */
export function constructionsIn(flow: Flow, file: SourceFile): Construction[] {
  const made = file.find('NewExpression').filter(({ callee }) => takesClientOptions(flow, callee));
  const inherited = file.superCalls.filter(call => takesClientOptions(flow, closest(call, isClass)?.superClass));
  return [...made, ...inherited];
}

export function clientOf(flow: Flow, node: Construction): ClientUse {
  const made = node.type === 'NewExpression' ? node : node.callee;
  return { node, sites: sitesOf(flow.sdkValuesOf(made, 'client')) };
}

/** Where only a type tells of a client, it may be any of its package. What a test does is no concern of other code. */
export function mayShareClient(analysis: Analysis, subject: ClientUse, other: ClientUse): boolean {
  if (isInTest(analysis, other.node) && !isInTest(analysis, subject.node)) return false;
  const isUnplaced = [subject, other].some(({ sites }) => sites.every(site => site === undefined));
  if (isUnplaced) return inSamePackage(analysis, subject.node, other.node);
  return subject.sites.some(site => other.sites.includes(site));
}

export const isAlsoCalled = (analysis: Analysis, use: ClientUse, ...names: string[]): boolean =>
  callsNamed(analysis, ...names).some(other => mayShareClient(analysis, use, other));

const namesReliedOn = fact(() => new Map<string, boolean>());

/** Whether tests fake or spy on this name, or types pick it. A call of it then has to keep its name. */
function isReliedOn(analysis: Analysis, name: string): boolean {
  const isFaked = (file: SourceFile): boolean =>
    file.propertiesNamed(name).length > 0 ||
    file.membersNamed(name).some(assignmentTo) ||
    file.find('StringLiteral').some(({ value }) => value === name);
  const isIn = (file: SourceFile): boolean =>
    file.find('TSLiteralType').some(({ literal }) => literalText(literal) === name) ||
    (analysis.project.isTest(file.path) && isFaked(file));
  return getOrCreate(namesReliedOn(analysis), name, () =>
    analysis.files.some(file => file.text.includes(name) && isIn(file)),
  );
}

/** Whether another method of the client may be called in this one's place. */
export function canChangeMethod(analysis: Analysis, { node, name }: ClientCall): boolean {
  const { flow } = analysis;
  if (methodName(node) !== name || node.arguments.some(({ type }) => type === 'SpreadElement')) return false;
  const isOnlyClient = flow.knownValuesOf(calledMember(node)?.object).every(({ kind }) => kind !== 'object');
  const isFaked = isReliedOn(analysis, name) && !isInTest(analysis, node);
  return isOnlyClient && flow.functionsOf(node.callee).length === 0 && !isFaked;
}
