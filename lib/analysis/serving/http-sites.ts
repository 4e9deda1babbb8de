import type * as t from '@babel/types';
import { groupBy, unique } from '../../collections';
import { isCall, keyOf, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fact, isInTest, runtimeFiles, type Analysis } from '../analysis';
import { NOTHING } from '../flow/values';
import { runsIn, type Runnable } from '../reach';
import { connections, type Connection } from './connections';
import { isSharedServer, requestScopeOf } from './request-scope';

/** One `new` of a Streamable HTTP transport, with all that is done to it. */
export interface HttpSite {
  creation: t.NewExpression;
  /** The class, or the subclass of the project's own, as the flow knows it. */
  origin: Node;
  isWeb: boolean;
  isMigrated: boolean;
  hasSessions: boolean;
  connections: Connection[];
  /** The calls of `handleRequest`. */
  handles: Call[];
  /** What runs for the request that makes the transport. Empty if it is made once for all. */
  scope: Set<Runnable>;
  hasSharedServer: boolean;
}

export const httpSites = fact((analysis): HttpSite[] => {
  const { flow } = analysis;
  const handleCalls = flow.sdkCalls.filter(({ name, node }) => name === 'handleRequest' && !isInTest(analysis, node));
  const handlesOf = groupBy(handleCalls, ({ owner }) => owner.site);
  const creations = runtimeFiles(analysis).flatMap(file => file.find('NewExpression'));
  return creations.flatMap((creation): HttpSite[] => {
    const origin = flow
      .sdkValuesOf(creation, 'httpTransport')
      .find(({ site }) => site === creation || site?.type.startsWith('Class'))?.site;
    if (!origin) return [];
    const name = flow.sdkName(creation.callee) ?? '';
    const handles = unique((handlesOf.get(origin) ?? []).map(({ node }) => node)).filter(isCall);
    const own = connections(analysis).filter(({ transports }) => transports.some(({ site }) => site === origin));
    const scopes = handles.flatMap(({ arguments: [request] }) => (request ? [requestScopeOf(analysis, request)] : []));
    const scope = new Set(scopes.filter(candidate => runsIn(candidate, creation)).flatMap(runners => [...runners]));
    return [
      {
        creation,
        origin,
        isWeb: name.includes('Web'),
        isMigrated: name.startsWith('DualEra'),
        hasSessions: hasSessions(analysis, creation.arguments[0]),
        connections: own,
        handles,
        scope,
        hasSharedServer: own.some(({ server }) => isSharedServer(analysis, scope, server)),
      },
    ];
  });
});

/** True unless the options are in sight and have no session id generator. */
function hasSessions(analysis: Analysis, options: Node | undefined): boolean {
  if (!options) return false;
  const objects = analysis.flow.valuesOf(options).filter(value => value !== NOTHING);
  const literal = definitionOf(options);
  if (literal.type !== 'ObjectExpression')
    return (
      objects.length === 0 ||
      objects.some(
        value =>
          value.kind !== 'object' ||
          hasSessions(analysis, value.node.type === 'ObjectExpression' ? value.node : undefined),
      )
    );
  const generator = literal.properties.findLast(property => keyOf(property) === 'sessionIdGenerator');
  if (generator) return generator.type !== 'ObjectProperty' || !isUndefined(generator.value);
  return literal.properties.some(
    property => property.type === 'SpreadElement' && hasSessions(analysis, property.argument),
  );
}

export function isUndefined(node: Node): boolean {
  const value = definitionOf(node);
  return (
    (value.type === 'Identifier' && value.name === 'undefined') ||
    (value.type === 'UnaryExpression' && value.operator === 'void')
  );
}
