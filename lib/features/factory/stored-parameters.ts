import type * as t from '@babel/types';
import { constructorOf } from '../../flow/calls';
import {
  annotationOf,
  assignmentTo,
  callOf,
  closest,
  descendantsOf,
  isFunction,
  isMember,
  keyOf,
  parentOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';
import type { ClassMembers } from './class-members';
import { checksBefore } from './narrowing';

/** The field that the constructor copies a parameter to, with the same type and for good. */
function fieldOf(members: ClassMembers, constructor: t.ClassMethod, parameter: Binding): string | undefined {
  const assignmentsTo = (key: string): Node[] => members.usesOf(key).flatMap(use => assignmentTo(use) ?? []);
  const isProperty = constructor.params.some(
    param => param.type === 'TSParameterProperty' && descendantsOf(param).includes(parameter.identifier),
  );
  if (isProperty) return assignmentsTo(parameter.name).length === 0 ? parameter.name : undefined;

  for (const use of parameter.references) {
    const copy = parentOf(use);
    if (copy?.type !== 'AssignmentExpression' || parentOf(parentOf(copy) ?? copy) !== constructor.body) continue;
    const target = unwrap(copy.left);
    const key = isMember(target) && target.object.type === 'ThisExpression' ? keyOf(target) : undefined;
    if (key === undefined || !/^#?[\w$]+$/.test(key) || assignmentsTo(key).length > 1) continue;
    const [fieldType, parameterType] = [members.named(key), parameter.identifier].map(
      node => node && annotationOf(node),
    );
    const isOptional = [members.named(key), parameter.identifier].some(
      node => node && 'optional' in node && node.optional,
    );
    const hasSameType = fieldType && parameterType && textOf(fieldType) === textOf(parameterType) && !isOptional;
    if (hasSameType || !fileOf(use).isTypeScript) return key;
  }
  return undefined;
}

/** The constructor's parameters that another method can read from a field, with that field's key. */
export function storedParameters(members: ClassMembers): Map<Binding, string> {
  const constructor = constructorOf(members.owner);
  const stored = new Map<Binding, string>();
  if (!constructor) return stored;
  for (const parameter of constructor.params.flatMap(descendantsOf).flatMap(node => bindingOf(node) ?? [])) {
    if (parameter.scope !== constructor || parameter.writes.length > 0) continue;
    const key = fieldOf(members, constructor, parameter);
    if (key !== undefined) stored.set(parameter, key);
  }
  return stored;
}

/** Whether `this.field` can stand for this use of a parameter: `this` is the instance there, and no type is lost. */
export function canReadFromThis(use: Node, constructor: Node | undefined): boolean {
  const bindsThis = (node: Node): node is Node => isFunction(node) && node.type !== 'ArrowFunctionExpression';
  const isChecked = bindingOf(use)?.references.some(other => checksBefore(other).length > 0);
  return closest(use, bindsThis) === constructor && parentOf(use)?.type !== 'TSTypeQuery' && !callOf(use) && !isChecked;
}
