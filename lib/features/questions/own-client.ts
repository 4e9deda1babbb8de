// An `input_required` result goes to the client that made the call, so the question must have been meant for that one.
import type * as t from '@babel/types';
import type { Flow } from '../../mcp/flow/flow';
import type { Handler } from '../../mcp/handlers';
import { calledMember, closest, isClass, isMember, keyOf, parametersOf, type Node } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';

/** A variable that is never reassigned, or the class of a `this`, and the properties that are read from it. */
export interface Path {
  root: Node;
  keys: string[];
}

export function pathOf(node: Node): Path | undefined {
  const inner = definitionOf(node);
  if (isMember(inner)) {
    const [path, key] = [pathOf(inner.object), keyOf(inner)];
    return path && key ? { root: path.root, keys: [...path.keys, key] } : undefined;
  }
  const binding = bindingOf(inner);
  if (binding?.writes.length) return undefined;
  const isMade = /^(New|Call|Await)Expression$/.test(inner.type);
  const root = inner.type === 'ThisExpression' ? closest(inner, isClass) : isMade ? inner : binding?.identifier;
  return root && { root, keys: [] };
}

/** The same object, as the caller of `fn` names it. */
export function pathAtCall(
  path: Path,
  fn: t.Function,
  call: t.CallExpression | t.OptionalCallExpression,
): Path | undefined {
  const position = parametersOf(fn).indexOf(path.root);
  if (position === -1 && !isClass(path.root)) return path;
  const given = position === -1 && fn.type.startsWith('Class') ? calledMember(call)?.object : call.arguments[position];
  if (!given) return position === -1 ? path : undefined;
  const outer = pathOf(given);
  return outer && { root: outer.root, keys: [...outer.keys, ...path.keys] };
}

/** Whether the path is the handler's own context, or the server that the handler is registered on. */
export function leadsToCaller(flow: Flow, { root, keys }: Path, fn: t.Function, handler: Handler): boolean {
  if (root === parametersOf(fn)[handler.contextAt ?? -1]) return keys.every(key => key === 'mcpReq');
  const receiver = calledMember(handler.node)?.object;
  const own = receiver && pathOf(receiver);
  if (own?.root !== root) return false;
  const lowLevel = flow.is(receiver, 'mcpServer') ? [...own.keys, 'server'] : own.keys;
  return lowLevel.join() === keys.join();
}
