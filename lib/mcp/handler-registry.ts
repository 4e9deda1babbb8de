import { calledMember, keyOf, methodName, type Node } from '../source/ast';
import { definitionOf } from '../source/bindings';

/** `server._requestHandlers.get(method)`, which projects wrap to change a built-in handler. */
export function isTakenFromSdk(handler: Node): boolean {
  const lookUp = definitionOf(handler);
  const registry = methodName(lookUp) === 'get' ? calledMember(lookUp)?.object : undefined;
  return registry !== undefined && keyOf(definitionOf(registry)) === '_requestHandlers';
}
