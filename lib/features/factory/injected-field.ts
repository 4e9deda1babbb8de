import { constructorOf } from '../../flow/calls';
import type { Analysis } from '../../mcp/analysis';
import { assignmentTo, closest, contains, isClass, isMember, keyOf, unwrap, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { ClassMembers, extendedClasses, valueOf } from './class-members';

/** A field that only keeps the server which its constructor is given. */
export interface InjectedField {
  parameter: Binding;
  /** Absent for a parameter property, and in JavaScript that declares no fields. */
  property?: Node;
  /** `this.server = server`, if the parameter is not itself the property. */
  assignment?: { left: Node; right: Node };
  reads: Node[];
}

export function injectedFieldOf(analysis: Analysis, server: Node): InjectedField | undefined {
  const field = unwrap(server);
  const [owner, key] = [closest(field, isClass), keyOf(field)];
  const constructor = owner && constructorOf(owner);
  const isOwn = (use: Node): boolean => isMember(use) && use.object.type === 'ThisExpression' && contains(owner!, use);
  if (!owner || !constructor || key === undefined || key.startsWith('#') || !isOwn(field)) return undefined;
  const members = new ClassMembers(analysis, owner);
  const [uses, property] = [members.usesOf(key), members.named(key)];
  if (extendedClasses(analysis).has(owner) || !uses.every(isOwn) || valueOf(property)) return undefined;

  const [assignment, ...others] = uses.flatMap(use => assignmentTo(use) ?? []);
  const declared = constructor.params.find(
    param => param.type === 'TSParameterProperty' && bindingOf(param.parameter)?.name === key,
  );
  const parameter = bindingOf(declared?.type === 'TSParameterProperty' ? declared.parameter : assignment?.right);
  const isOnlyKept = declared
    ? !assignment && parameter?.references.length === 0
    : others.length === 0 &&
      parameter?.references.length === 1 &&
      constructor.params.some(param => param === parameter.identifier);
  return parameter && isOnlyKept
    ? { parameter, property, assignment, reads: uses.filter(use => !assignmentTo(use)) }
    : undefined;
}

/** The variable or parameter that a route has its server from. */
export const carrierOf = (analysis: Analysis, server: Node): Binding | undefined =>
  bindingOf(server) ?? injectedFieldOf(analysis, server)?.parameter;
