import type * as t from '@babel/types';
import { groupBy, unique } from '../../collections';
import { Unknown } from '../../flow/unknown';
import { NOTHING, isDeclared } from '../../flow/values';
import { isCall, keyOf, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fact, isInTest, runtimeFiles, type Analysis } from '../analysis';
import type { SdkValue } from '../flow/values';
import { reachOf, runsIn, type Runnable } from '../reach';
import { connections, type Connection } from './connections';
import { isSharedServer, lastingStoreOf, routesOf, runnersLeadingTo } from './request-scope';

/** One `new` of a Streamable HTTP transport, with all that is done to it. */
export interface HttpSite {
  creation: t.NewExpression;
  /** The transport as the flow knows it. Its `site` is the `new`, or a subclass of the project's own. */
  value: SdkValue;
  isWeb: boolean;
  isMigrated: boolean;
  hasSessions: boolean;
  connections: Connection[];
  /** The calls of `handleRequest`. */
  handles: Call[];
  /** The functions that hand on the request which makes the transport. Empty if it is made once for all. */
  routes: Set<t.Function>;
  /** All that runs for that request, apart from the MCP handlers. */
  scope: Set<Runnable>;
  /** The functions through which the `new` is reached. */
  openers: Set<Runnable>;
  hasSharedServer: boolean;
  /** Whether the transport outlives the request that makes it, or no request makes it. */
  hasOneTransport: boolean;
}

export const httpSites = fact((analysis): HttpSite[] => {
  const { flow } = analysis;
  const handleCalls = flow.sdkCalls.filter(({ name, node }) => name === 'handleRequest' && !isInTest(analysis, node));
  const handlesOf = groupBy(handleCalls, ({ owner }) => owner);
  const uses = connections(analysis).flatMap(connection => connection.transports.map(value => ({ value, connection })));
  const usesOf = groupBy(uses, ({ value }) => value);
  const creations = runtimeFiles(analysis).flatMap(file => file.find('NewExpression'));

  return creations.flatMap((creation): HttpSite[] => {
    const value = flow
      .sdkValuesOf(creation, 'httpTransport')
      .find(({ site }) => site === creation || site?.type.startsWith('Class'));
    if (!value) return [];
    const name = flow.sdkName(creation.callee) ?? '';
    const handles = unique((handlesOf.get(value) ?? []).map(({ node }) => node)).filter(isCall);
    const own = (usesOf.get(value) ?? []).map(({ connection }) => connection);
    const routes = openingRoutes(analysis, creation, handles);
    const scope = reachOf(analysis, routes);
    return [
      {
        creation,
        value,
        isWeb: name.includes('Web'),
        isMigrated: name.startsWith('DualEra'),
        hasSessions: hasSessions(analysis, creation.arguments[0]),
        connections: own,
        handles,
        routes,
        scope,
        openers: runnersLeadingTo(analysis, creation),
        hasOneTransport: scope.size === 0 || !!lastingStoreOf(analysis, place => runsIn(scope, place), value),
        hasSharedServer: own.some(({ server }) => isSharedServer(analysis, scope, server)),
      },
    ];
  });
});

function openingRoutes(analysis: Analysis, creation: Node, handles: Call[]): Set<t.Function> {
  const all = handles.flatMap(({ arguments: [request] }) => (request ? [routesOf(analysis, request)] : []));
  return new Set(all.filter(routes => runsIn(reachOf(analysis, routes), creation)).flatMap(routes => [...routes]));
}

/** True unless the options are in sight and have no session id generator. */
function hasSessions(analysis: Analysis, options: Node | undefined, seen = new Set<Node>()): boolean {
  if (!options || seen.has(options)) return false;
  seen.add(options);
  if (options.type !== 'ObjectExpression') {
    const [given, generators] = [
      analysis.flow.valuesOf(options),
      analysis.flow.valuesAt(options, 'sessionIdGenerator'),
    ];
    if (given instanceof Unknown || generators instanceof Unknown) return true;
    if (generators.some(value => value !== NOTHING)) return true;
    const values = given.filter(value => !isDeclared(value));
    const objects = values.flatMap(value => (value.kind === 'object' ? [value.node] : []));
    const isInSight = objects.length > 0 && objects.length === values.filter(value => value !== NOTHING).length;
    return !isInSight || objects.some(node => node.type !== 'ObjectExpression' || hasSessions(analysis, node, seen));
  }
  return options.properties.some(property => {
    if (property.type === 'SpreadElement') return hasSessions(analysis, property.argument, seen);
    const mayBeGenerator = [undefined, 'sessionIdGenerator'].includes(keyOf(property));
    return mayBeGenerator && !(property.type === 'ObjectProperty' && isUndefined(property.value));
  });
}

export function isUndefined(node: Node): boolean {
  const value = definitionOf(node);
  if (value.type === 'UnaryExpression') return value.operator === 'void';
  return value.type === 'Identifier' && value.name === 'undefined';
}
