// An argument that hands a field's server to the function which sets up the routes.
import type { Analysis } from '../../mcp/analysis';
import { calledMember, isCall, isReference, parentOf, type Member, type Node } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { asField, fieldReturnedBy, meansTheSameAt } from '../factory';

export interface FieldSource {
  argument: Node;
  /** `this.server`, in the argument or in the getter. */
  field: Member;
  /** The call of a getter, and the object that it is called on. */
  getter?: { call: Node; object: Node };
  /** The declaration of a constant that only took the server from the getter to here. */
  relay?: Node;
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
