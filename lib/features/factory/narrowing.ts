// TypeScript forgets what a check has shown once the code that relies on it is inside a function.
import { NONE, flatMap, groupBy } from '../../collections';
import { runnerOf } from '../../mcp/reach';
import {
  annotationOf,
  contains,
  endOf,
  evaluatedIn,
  isMember,
  isReference,
  memberOn,
  startOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, perFile, textOf, type SourceFile } from '../../source/source-file';

const isPath = (node: Node): boolean =>
  isMember(node) ? isReference(node) : node.type === 'Identifier' && bindingOf(node) !== undefined;

/** The names and property paths that conditions and assertions look at, by their text. */
const checksIn = perFile((file): Map<string, Node[]> => {
  const assertions = /assert|invariant/.test(file.text)
    ? file.calls.filter(call => /^(assert|invariant)/.test(file.textOf(call.callee)))
    : [];
  const conditions = [
    ...file.find('IfStatement').map(({ test }) => test),
    ...file.find('SwitchStatement').map(({ discriminant }) => discriminant),
    ...assertions.flatMap(call => call.arguments),
  ];
  return groupBy(flatMap(conditions, evaluatedIn).filter(isPath), textOf);
});

/** False where no code of the file can rely on one. */
export const hasChecks = (file: SourceFile): boolean => file.isTypeScript && checksIn(file).size > 0;

/** The checks of this name or path that come before it, in the function that runs `piece`. */
export function checksBefore(node: Node, piece: Node = node): Node[] {
  if (!isPath(node)) return [];
  const file = fileOf(node);
  if (!hasChecks(file)) return [];
  const checks = checksIn(file).get(file.textOf(node)) ?? [];
  return checks.filter(check => endOf(check) <= startOf(piece) && runnerOf(check) === runnerOf(piece));
}

/** Whether the expression could have a wider type inside an arrow function. `moved` go into that function too. */
export const losesNarrowing = (node: Node, moved: Node[] = NONE): boolean =>
  isPath(node) && fileOf(node).isTypeScript && isNarrowedOutside(node, moved);

function isNarrowedOutside(node: Node, moved: Node[]): boolean {
  const checks = checksBefore(node).filter(check => !moved.some(piece => contains(piece, check)));
  // `if (config.debug)` tells nothing new about `config`.
  const isChecked = checks.some(check => memberOn(check)?.type !== 'MemberExpression');
  const binding = isMember(node) ? undefined : bindingOf(node);
  if (!binding) return isChecked;
  if (binding.kind !== 'let' && binding.kind !== 'var' && binding.writes.length === 0) return false;
  if (moved.some(piece => contains(piece, binding.identifier))) return false;
  const type = annotationOf(binding.identifier);
  const isUntyped = !type && binding.declaration.type === 'VariableDeclarator' && !binding.declaration.init;
  const isAssignedHere = binding.writes.some(write => runnerOf(write) === runnerOf(node));
  return isChecked || (isAssignedHere && (isUntyped || type?.type === 'TSUnionType'));
}
