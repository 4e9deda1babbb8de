import type * as t from '@babel/types';
import type { Connection } from '../../mcp/serving/connections';
import type { HttpSite } from '../../mcp/serving/http-sites';
import {
  contains,
  enclosingFunction,
  endOf,
  isBlock,
  methodCallOn,
  parentOf,
  statementOf,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf, isExported } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { hasOwnLines, meansTheSameAt, refuse, type Refusal } from '../factory';
import { statementFor } from '../http';

/** A stateless transport that is made and connected once, and can as well be for each request. */
export interface SharedTransport {
  declaration: Node;
  connect: Node;
  /** The statements that hand it a request. */
  places: Node[];
}

export function sharedTransportOf(site: HttpSite, connection: Connection): SharedTransport | Refusal {
  const binding = bindingOf(connection.transport);
  if (!binding || initializerOf(connection.transport) !== site.creation || isExported(binding)) {
    return refuse(site.creation, 'makes one transport for all requests');
  }
  const declaration = parentOf(binding.declaration) as t.VariableDeclaration;
  const connect = statementFor(connection.call);
  if (!connect || declaration.declarations.length > 1 || !canMove(declaration) || !canMove(connect)) {
    return refuse(connection.call, 'cannot move into the route');
  }
  const canOpen = (use: Node): boolean => {
    const place = statementOf(use);
    const isInRoute =
      enclosingFunction(place)?.async === true && isBlock(parentOf(place)) && fileOf(place).startsLine(place);
    return (
      isInRoute &&
      !!methodCallOn(use, 'handleRequest') &&
      [site.creation, connection.server].every(code => meansTheSameAt(code, place))
    );
  };
  const uses = binding.references.filter(use => !contains(connection.call, use));
  const stray = uses.find(use => !canOpen(use));
  if (stray) return refuse(stray, 'needs the one transport');
  return { declaration, connect, places: [...new Set(uses.map(statementOf))] };
}

function canMove(statement: Node): boolean {
  const file = fileOf(statement);
  const end = endOf(statement);
  return hasOwnLines(statement) && file.commentsBetween(end, file.lineEnd(end)).length === 0;
}
