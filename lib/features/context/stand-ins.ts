// The project's own types and literals that stand in for a context.
import type * as t from '@babel/types';
import { NOTHING, isDeclared, type Holder } from '../../flow/values';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { closest, keyOf, parentOf, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import {
  MOVED_KEYS,
  contextReshaping,
  groupOf,
  groupOfMember,
  inlineLiteralsOf,
  isContext,
  keysOfGroup,
  type Group,
} from './contexts';
import { isOptionalMember, membersOf, regroup, withNewKey } from './regroup';
import { aliasUsesOf } from './request-parts';
import { declaresAny, objectsAmong } from './reshaping';

/** The literals that code reads a key of `mcpReq` from. */
const readForRequest = fact(analysis => {
  const uses = contextReshaping(analysis).uses.filter(({ keys }) => keys.some(key => groupOf(key) === 'mcpReq'));
  return new Set(uses.flatMap(({ values }) => values));
});

function spreadOfGroup(edit: FileEdit, { flow }: Analysis, member: Node, group: Group): string | undefined {
  if (member.type !== 'SpreadElement') return undefined;
  const values = flow.knownValuesOf(member.argument);
  const hasGroup = objectsAmong(flow, values).some(holder => declaresAny(holder, keysOfGroup(group)));
  if (!hasGroup && !values.some(isContext)) return undefined;
  const text = edit.textOf(member.argument);
  const isOperand = /^(Identifier|(Member|Call|Parenthesized|This)Expression)$/.test(member.argument.type);
  return `${isOperand ? text : `(${text})`}${values.includes(NOTHING) ? '?' : ''}.${group}`;
}

const isCast = (node?: Node): node is t.TSAsExpression => node?.type === 'TSAsExpression';

/** Whether TypeScript holds the literal's `mcpReq` to v2's type, which has many more members than it has a use for. */
function needsCast(edit: FileEdit, analysis: Analysis, literal: Holder): boolean {
  const { node } = literal;
  const [first] = membersOf(node);
  const startsAsCopy = first?.type === 'SpreadElement' && analysis.flow.is(first.argument, 'context');
  const isUnchecked = (use: Node): boolean => {
    const parent = parentOf(use);
    return isCast(parent) && /^(any|unknown|never)$/.test(textOf(parent.typeAnnotation));
  };
  const isChecked = edit.file.isTypeScript && contextReshaping(analysis).sdkTyped.has(literal);
  return isChecked && !startsAsCopy && ![node, ...(aliasUsesOf(node) ?? [])].some(isUnchecked);
}

function printCast(edit: FileEdit, { project }: Analysis, members: Node[]): string {
  const { side } = project.surroundingsOf(edit.file.path);
  const type = edit.sdk(side === 'client' ? 'ClientContext' : 'ServerContext', 'type');
  const hasFunctions = members.some(member => keyOf(member)?.startsWith('send'));
  return `${hasFunctions ? ' as unknown' : ''} as ${type}[${edit.string('mcpReq')}]`;
}

/** Whether the literal is in a spread that moves into a group whole. */
function movesWithSpread(literal: Node): boolean {
  const spread = closest(literal, (node): node is t.SpreadElement => node.type === 'SpreadElement');
  return !!spread && groupOfMember(spread) !== undefined && inlineLiteralsOf(spread).some(each => each === literal);
}

function reshapeLiteral(edit: FileEdit, analysis: Analysis, literal: Holder): void {
  const { flow } = analysis;
  const { node } = literal;
  if (movesWithSpread(node)) {
    for (const member of membersOf(node)) edit.replace(member, withNewKey(edit, member));
    return;
  }
  const parts = objectsAmong(flow, [literal]);
  const hasRequest =
    flow.is(node, 'context') || parts.some(part => declaresAny(part, ['mcpReq', ...keysOfGroup('mcpReq')]));
  // A bare double gave undefined for each key. It gets the group, which spares the code under test a `?.`.
  const needsRequest = !hasRequest && isInTest(analysis, node) && readForRequest(analysis).has(literal);
  if (!needsRequest && !parts.some(part => declaresAny(part, MOVED_KEYS))) return;

  const cast = (members: Node[]): string =>
    needsCast(edit, analysis, literal) ? printCast(edit, analysis, members) : '';
  const added = needsRequest ? [`mcpReq: {}${isCast(parentOf(node)) ? '' : cast([])}`] : [];
  if (membersOf(node).length === 0) return edit.replace(node, printBraces(added, edit.style));
  regroup(edit, node, {
    around: (group, members) => [': ', group === 'mcpReq' ? cast(members) : ''],
    spreadOf: (member, group) =>
      parts.some(part => declaresAny(part, keysOfGroup(group)))
        ? spreadOfGroup(edit, analysis, member, group)
        : undefined,
    added,
  });
}

export function reshapeStandIn(edit: FileEdit, analysis: Analysis, holder: Holder): void {
  if (!isDeclared(holder)) reshapeLiteral(edit, analysis, holder);
  else if (declaresAny(holder, MOVED_KEYS)) {
    regroup(edit, holder.node, { around: (_, members) => [members.every(isOptionalMember) ? '?: ' : ': ', ''] });
  }
}
