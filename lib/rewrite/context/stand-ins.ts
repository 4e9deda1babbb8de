// The project's own types and literals that stand in for a context.
import type * as t from '@babel/types';
import { fact, isInTest, type Analysis } from '../../analysis/analysis';
import {
  MOVED_KEYS,
  contextReshaping,
  groupOf,
  isContext,
  keysOfGroup,
  type Group,
} from '../../analysis/context/contexts';
import { declaresAny, objectsAmong } from '../../analysis/context/reshaping';
import { NOTHING, isDeclared, type Holder } from '../../analysis/flow/values';
import type { FileEdit } from '../../engine/file-edit';
import { parentOf, wrapped, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import { isOptionalMember, membersOf, regroup } from './regroup';
import { aliasUsesOf } from './request-parts';

/** The literals that code reads a key of `mcpReq` from. */
const readForRequest = fact(analysis => {
  const uses = contextReshaping(analysis).uses.filter(({ keys }) => keys.some(key => groupOf(key) === 'mcpReq'));
  return new Set(uses.flatMap(({ values }) => values));
});

function spreadOfGroup(edit: FileEdit, { flow }: Analysis, member: Node, group: Group): string | undefined {
  if (member.type !== 'SpreadElement') return undefined;
  const values = flow.valuesOf(member.argument);
  const hasGroup = objectsAmong(flow, values).some(holder => declaresAny(holder, keysOfGroup(group)));
  if (!hasGroup && !values.some(isContext)) return undefined;
  const text = edit.textOf(member.argument);
  const isOperand = /^(Identifier|(Member|Call|Parenthesized|This)Expression)$/.test(member.argument.type);
  return `${isOperand ? text : `(${text})`}${values.includes(NOTHING) ? '?' : ''}.${group}`;
}

const isCast = (node?: Node): node is t.TSAsExpression => node?.type === 'TSAsExpression';

/** v2's type has many more members than a stand-in has any use for. */
function castToContext(edit: FileEdit, { project }: Analysis, literal: Node): void {
  const parent = parentOf(literal);
  const written = isCast(parent) ? textOf(parent.typeAnnotation) : undefined;
  if (written !== undefined && written !== 'const') {
    if (!/^(any|unknown|never)$/.test(written)) edit.wrap(literal, '', ' as unknown');
  } else if (!aliasUsesOf(literal)?.some(use => isCast(parentOf(use)))) {
    const { side } = project.surroundingsOf(edit.file.path);
    const type = edit.sdk(side === 'client' ? 'ClientContext' : 'ServerContext', 'type');
    edit.wrap(wrapped(literal), '', ` as unknown as ${type}`);
  }
}

function reshapeLiteral(edit: FileEdit, analysis: Analysis, literal: Holder): void {
  const { flow } = analysis;
  const { node } = literal;
  const parts = objectsAmong(flow, [literal]);
  const isCopy = flow.is(node, 'context');
  const hasRequest = isCopy || parts.some(part => declaresAny(part, ['mcpReq', ...keysOfGroup('mcpReq')]));
  // A bare double gave undefined for each key. It gets the group, which spares the code under test a `?.`.
  const needsRequest = !hasRequest && isInTest(analysis, node) && readForRequest(analysis).has(literal);
  const added = needsRequest ? ['mcpReq: {}'] : [];

  if (membersOf(node).length === 0) {
    if (needsRequest) edit.replace(node, printBraces(added, edit.style));
    return;
  }
  if (!needsRequest && !parts.some(part => declaresAny(part, MOVED_KEYS))) return;
  regroup(edit, node, {
    around: () => [': ', ''],
    spreadOf: (member, group) => spreadOfGroup(edit, analysis, member, group),
    added,
  });
  const isPartOfRequest = needsRequest || declaresAny(literal, keysOfGroup('mcpReq'));
  const isChecked = edit.file.isTypeScript && contextReshaping(analysis).sdkTyped.has(literal);
  if (isChecked && isPartOfRequest && !hasWholeContext(analysis, literal)) castToContext(edit, analysis, node);
}

/** Whether it starts as a copy of a whole context, and so has every member. */
function hasWholeContext({ flow }: Analysis, { node }: Holder): boolean {
  const [first] = membersOf(node);
  return first?.type === 'SpreadElement' && flow.is(first.argument, 'context');
}

export function reshapeStandIn(edit: FileEdit, analysis: Analysis, holder: Holder): void {
  if (!isDeclared(holder)) reshapeLiteral(edit, analysis, holder);
  else if (declaresAny(holder, MOVED_KEYS)) {
    regroup(edit, holder.node, { around: (_, members) => [members.every(isOptionalMember) ? '?: ' : ': ', ''] });
  }
}
