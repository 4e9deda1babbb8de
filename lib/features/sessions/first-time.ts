import { runnerOf, type Runnable } from '../../mcp/reach';
import { ancestorsOf, changedBy, evaluatedIn, isMember, keyOf, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

/** `shared ??= make()` and `if (!shared) shared = make()` make one value for all sessions, in either era. */
export function isFirstTimeOnly(node: Node, runner: Runnable): boolean {
  if (node.type === 'AssignmentExpression') return /^(\?\?|\|\|)=$/.test(node.operator) && isLasting(node.left, runner);
  if (node.type !== 'IfStatement' || node.alternate) return false;
  const test = unwrap(node.test);
  const isEmpty =
    test.type === 'BinaryExpression' && /^===?$/.test(test.operator) && /^(null|undefined)$/.test(textOf(test.right));
  const flag = isEmpty ? test.left : test.type === 'UnaryExpression' && test.operator === '!' && test.argument;
  const sets = (inner: Node): boolean => !!flag && !!changedBy(inner) && textOf(changedBy(inner)!) === textOf(flag);
  return !!flag && isLasting(flag, runner) && evaluatedIn(node.consequent).some(sets);
}

export const isInFirstTimeOnly = (node: Node, runner: Runnable): boolean =>
  [node, ...ancestorsOf(node)].some(part => isFirstTimeOnly(part, runner));

/** A variable at the top of a module, or a fixed property of one or of a class. */
function isLasting(target: Node, runner: Runnable): boolean {
  const inner = unwrap(target);
  if (isMember(inner)) return keyOf(inner) !== undefined && isLasting(inner.object, runner);
  if (inner.type === 'ThisExpression') return 'static' in runner && runner.static === true;
  const identifier = bindingOf(inner)?.identifier;
  return identifier !== undefined && runnerOf(identifier) === undefined;
}
