// An argument that hands a field's server to the function which sets up the routes.
import type { Analysis } from '../../mcp/analysis';
import {
  calledMember,
  isCall,
  isMember,
  isReference,
  parentOf,
  unwrap,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { meansTheSameAt } from '../factory';

export interface FieldSource {
  argument: Node;
  /** `this.server`, in the argument or in the getter. */
  field: Member;
  /** The call of a getter, and the object that it is called on. */
  getter?: { call: Node; object: Node };
  /** The declaration of a constant that only took the server from the getter to here. */
  relay?: Node;
}

const asField = (node: Node): Member | undefined => {
  const field = unwrap(node);
  return isMember(field) && field.object.type === 'ThisExpression' ? field : undefined;
};

/** The field, if returning it is all that the method does. */
export function fieldReturnedBy(method: Node | undefined): Member | undefined {
  if (method?.type !== 'ClassMethod' || method.kind !== 'method' || method.async || method.static) return undefined;
  const [statement, ...more] = method.body.body;
  return statement?.type === 'ReturnStatement' && statement.argument && more.length === 0
    ? asField(statement.argument)
    : undefined;
}

export function fieldSourceOf({ flow }: Analysis, argument: Node): FieldSource | undefined {
  const own = asField(argument);
  if (own) return { argument, field: own };
  const call = definitionOf(argument);
  const [object, [method, ...others]] = [calledMember(call)?.object, flow.calleesOf(call)];
  const field = others.length === 0 ? fieldReturnedBy(method) : undefined;
  if (!field || !isCall(call) || !object || !isReference(object) || !meansTheSameAt(object, argument)) return undefined;
  const variable = bindingOf(argument);
  const relay = variable && parentOf(variable.declaration);
  if (!relay) return { argument, field, getter: { call, object } };
  const isAlone =
    relay.type === 'VariableDeclaration' && relay.declarations.length === 1 && variable.references.length === 1;
  return isAlone ? { argument, field, getter: { call, object }, relay } : undefined;
}
