// What the factory of a module mock gives, and how it gets at the real module.
import type * as t from '@babel/types';
import { isMockCall } from '../../sdk/module-references';
import {
  descendantsOf,
  isCall,
  isFunction,
  methodName,
  returnedBy,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, initializerOf } from '../../source/bindings';
import type { ModuleMock } from './module-mocks';

export interface Factory {
  fn: t.Function;
  /** The one expression that it returns. */
  result: Node;
  /** The literal that this is, or that a local constant of that name holds. */
  exports?: t.ObjectExpression;
  /** The calls that load the real module. */
  loads: Node[];
  /** The spread that passes the real exports on. */
  passesOn?: t.SpreadElement;
}

export function factoryOf({ call }: ModuleMock): Factory | undefined {
  const fn = call.arguments[1];
  const [result, ...others] = isFunction(fn) ? returnedBy(fn) : [];
  if (!isFunction(fn) || !result || others.length > 0) return undefined;
  const importOriginal = bindingOf(fn.params[0]);
  const loads: Node[] = descendantsOf(fn.body).filter(
    node =>
      isCall(node) &&
      ((isMockCall(node) && /Actual$/.test(methodName(node) ?? '')) ||
        (importOriginal && bindingOf(node.callee) === importOriginal)),
  );
  const literal = definitionOf(result);
  const exports = literal.type === 'ObjectExpression' ? literal : undefined;
  const isReal = (node: Node): boolean => loads.includes(unwrapAwait(initializerOf(node) ?? node));
  const passesOn = exports?.properties.find(
    (property): property is t.SpreadElement => property.type === 'SpreadElement' && isReal(property.argument),
  );
  return { fn, result: unwrap(result), exports, loads, passesOn };
}

/** The statements that a factory runs before it returns, short of one that only loads the real module to pass it on. */
export function setUpOf({ fn, passesOn }: Factory): Node[] {
  const real = bindingOf(passesOn?.argument);
  const onlyLoads = (statement: Node): boolean =>
    statement.type === 'VariableDeclaration' &&
    real?.references.length === 1 &&
    statement.declarations.every(declarator => declarator === real.declaration);
  const statements = fn.body.type === 'BlockStatement' ? fn.body.body : [];
  return statements.filter(statement => statement.type !== 'ReturnStatement' && !onlyLoads(statement));
}
