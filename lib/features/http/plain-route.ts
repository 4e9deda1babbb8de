// A stateless route whose transport is only connected, handed the request and closed.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { runsIn } from '../../mcp/reach';
import { isUndefined, type HttpSite } from '../../mcp/serving/http-sites';
import { initializeTests, isGateOf } from '../../mcp/serving/initialize-tests';
import type { Serving } from '../../mcp/serving/serving';
import {
  assignmentTo,
  contains,
  endOf,
  enclosingFunction,
  isBlock,
  keyOf,
  methodCallOn,
  parentOf,
  startOf,
  statementOf,
  unwrap,
  unwrapAwait,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, type Binding } from '../../source/bindings';
import { mayHaveRawBody, offersChanges, sendsUnasked } from './plain-limits';
import { cleanupOf } from './route-cleanup';
import { factoryOf, type RouteFactory } from './route-factory';

export interface PlainRoute {
  /** The statement that connects, and the server in it. */
  connect: Node;
  server: Node;
  handle: Call;
  /** The statements that make and close the transport, and those for the server that are no longer needed. */
  dropped: Node[];
  /** Set if one handler can serve all requests. */
  factory?: RouteFactory;
  /** Whether clients are told that they can listen for changes. */
  offersChanges: boolean;
}

function hasPlainOptions({ arguments: [options, ...more] }: t.NewExpression): boolean {
  const isDefault = (property: Node): boolean => {
    if (property.type !== 'ObjectProperty') return false;
    const value = definitionOf(property.value);
    const isOff = value.type === 'BooleanLiteral' && !value.value && keyOf(property)?.startsWith('enable') === true;
    return isOff || isUndefined(value);
  };
  const literal = options && unwrap(options);
  return !literal || (more.length === 0 && literal.type === 'ObjectExpression' && literal.properties.every(isDefault));
}

/** A local variable that is given its one value by `const a = value` or by `let a` and `a = value`. */
interface Local {
  binding: Binding;
  value: Node;
  statements: Node[];
  reads: Node[];
}

function localOf(binding: Binding | undefined): Local | undefined {
  const declarator = binding?.declaration;
  if (!binding || declarator?.type !== 'VariableDeclarator' || declarator.id !== binding.identifier) return undefined;
  const declaration = parentOf(declarator) as t.VariableDeclaration;
  if (declaration.declarations.length > 1 || statementOf(declaration) !== declaration) return undefined;
  const reads = binding.references.filter(reference => !assignmentTo(reference));
  const [write, ...others] = binding.writes;
  if (!write)
    return declarator.init ? { binding, value: declarator.init, statements: [declaration], reads } : undefined;
  const isUnset = !declarator.init || declarator.init.type === 'NullLiteral' || isUndefined(declarator.init);
  const statement = parentOf(write);
  if (!isUnset || others.length > 0 || write.type !== 'AssignmentExpression' || write.operator !== '=')
    return undefined;
  return statement?.type === 'ExpressionStatement'
    ? { binding, value: write.right, statements: [declaration, statement], reads }
    : undefined;
}

/** The statement that does nothing but make this call and wait for it. */
export function statementFor(call: Call): Node | undefined {
  const statement = statementOf(call);
  const expression = statement.type === 'ExpressionStatement' ? unwrapAwait(statement.expression) : undefined;
  const awaited = expression?.type === 'YieldExpression' ? expression.argument : expression;
  return awaited === call && isBlock(parentOf(statement)) ? statement : undefined;
}

export function plainRouteOf(analysis: Analysis, serving: Serving & { site: HttpSite }): PlainRoute | undefined {
  const { site } = serving;
  const { creation, connections, handles } = site;
  const [connection, handle] = [connections[0], handles[0]];
  if (!connection || !handle || connections.length > 1 || handles.length > 1) return undefined;
  if (!hasPlainOptions(creation) || connection.isMigrated || handle.type !== 'CallExpression') return undefined;

  if (sendsUnasked(analysis, serving) || (!site.isWeb && mayHaveRawBody(analysis, handle))) return undefined;
  if (initializeTests(analysis).some(test => isGateOf(analysis, site, test))) return undefined;

  const transport = localOf(bindingOf(connection.transport));
  const connect = statementFor(connection.call);
  if (!transport || !connect || unwrap(transport.value) !== creation) return undefined;
  if (!runsIn(site.scope, transport.binding.identifier)) return undefined;
  if (!contains(parentOf(connect)!, handle) || startOf(handle) < endOf(connect)) return undefined;

  const isHandedRequest = (read: Node): boolean => methodCallOn(read, 'handleRequest') === handle;
  if (!transport.reads.some(isHandedRequest)) return undefined;
  const closings = transport.reads.filter(read => userOf(read) !== connection.call && !isHandedRequest(read));

  const server = localOf(bindingOf(connection.server));
  const isOwnClose = server?.reads.some(
    read => analysis.flow.calleesOf(methodCallOn(read, 'close') ?? read).length > 0,
  );
  const serverUses = server?.reads.filter(read => !contains(connection.call, read)) ?? [];
  const closed = server && !isOwnClose ? [transport.binding, server.binding] : [transport.binding];
  const cleanup = cleanupOf(analysis, closed);
  const isDropped = (read: Node): boolean => cleanup.some(statement => contains(statement, read));
  if (!closings.every(isDropped)) return undefined;

  const made = server ? server.value : connection.server;
  const isOnlyServed = serverUses.every(isDropped) && contains(enclosingFunction(made) ?? made, handle);
  const factory = isOnlyServed ? factoryOf(analysis, site, made) : undefined;
  const dropped = [...transport.statements, ...cleanup, ...((factory && server?.statements) ?? [])];
  return {
    connect,
    server: connection.server,
    handle,
    dropped,
    factory,
    offersChanges: offersChanges(analysis, serving),
  };
}
