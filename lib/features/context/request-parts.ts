// What the conversions of `headers` and `url` have in common.
import { annotationOf, endOf, isMember, parentOf, startOf, unwrap, type Node } from '../../source/ast';
import { bindingOf, isExported, type Name } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { endOfChain, isOnlyTested, isOptionalLink, logicalAfter, nextLinkOf, wrapLoosely } from './expressions';

/** An expression that gives the headers or the url of a request. */
export interface Part {
  node: Node;
  /** What has to be truthy for the part to be there. Absent if it always is. */
  guard?: Node;
}

export function hasOptionalLink(node: Node): boolean {
  const inner = node.type === 'TSNonNullExpression' ? node.expression : node;
  return isMember(inner) && (isOptionalLink(inner) || hasOptionalLink(inner.object));
}

/** A use that works the same whatever kind of object the part is. */
export function isPresenceTest(node: Node): boolean {
  const user = parentOf(node);
  if (isOnlyTested(node) || logicalAfter(node, '&&')) return true;
  if (user?.type !== 'BinaryExpression' || !/^[=!]==?$/.test(user.operator)) return false;
  const other = unwrap(user.left === node ? user.right : user.left);
  return other.type === 'NullLiteral' || (other.type === 'Identifier' && other.name === 'undefined');
}

/** The uses of the untyped local constant that is set to this node. */
export function aliasUsesOf(node: Node): Name[] | undefined {
  const declarator = parentOf(node);
  if (declarator?.type !== 'VariableDeclarator' || annotationOf(declarator.id)) return undefined;
  const binding = bindingOf(declarator.id);
  return binding && binding.writes.length === 0 && !isExported(binding) ? binding.references : undefined;
}

/** `a?.b?.c` becomes `a?.b && convert(a.b.c)`, and takes the rest of its chain along. */
export function convertPart(edit: Editor, { node, guard }: Part, convert: string): void {
  const { file } = edit;
  const converted = `${convert}(${file.textOf(node).replace(/\?\.(\[?)/g, (_, bracket) => bracket || '.')})`;
  const link = nextLinkOf(node);
  // The converted value is always there, so a `!` or `?.` after it has no more use.
  const gap = isMember(link) ? file.text.slice(endOf(node), startOf(link.property)) : '';
  edit.replaceRange(
    startOf(node),
    endOf(node) + gap.length,
    converted + gap.replace(/^!?(\s*)(?:\?(?:\.(?=\[))?)?/, '$1'),
  );
  if (guard) wrapLoosely(edit, endOfChain(node), `${file.textOf(guard)} && `, '');
  else if (!link) edit.wrapValue(node, '', '');
}
