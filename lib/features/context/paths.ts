import { unique } from '../../collections';
import { isDeclared, type Holder } from '../../flow/values';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { CONTEXT_PATHS } from '../../sdk/methods';
import {
  assignmentTo,
  endOf,
  isMember,
  keyOf,
  literalText,
  parentOf,
  startOf,
  type Member,
  type Node,
} from '../../source/ast';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { MOVED_KEYS, groupOf, keysOfGroup, type Group } from './contexts';
import { accessorOffset, isDereferenced } from './expressions';
import { originsOf, writtenTypeOf } from './origins';
import { isOptionalMember, membersOf } from './regroup';
import { declaresAny, objectsAmong } from './reshaping';
import { keyLiteralsOf, type Use } from './uses';

const pathOf = (key: string | undefined): [Group, string] => CONTEXT_PATHS.get(key ?? '')!;

/** Whether the group can be missing. A real context always has `mcpReq`, but a stand-in may not. */
export function mayLack(analysis: Analysis, { subject, values }: Use, group: Group): boolean {
  if (group === 'http') return true;
  const { flow } = analysis;
  const lacksGroup = (holder: Holder): boolean => {
    if (isDeclared(holder)) {
      const members = membersOf(holder.node).filter(member => groupOf(keyOf(member)) === group);
      return members.length > 0 && members.every(isOptionalMember);
    }
    const parts = objectsAmong(flow, [holder]);
    const isCopy = parts.some(part => flow.is(part.node, 'context'));
    const hasGroup = isCopy || parts.some(part => declaresAny(part, [group, ...keysOfGroup(group)]));
    return !hasGroup && !isInTest(analysis, holder.node);
  };
  const type = subject && originsOf(flow, subject).map(writtenTypeOf).find(Boolean);
  const isPartial = type !== undefined && /^Partial</.test(textOf(type));
  return isPartial || values.some(value => value.kind === 'object' && lacksGroup(value));
}

function moveMember(edit: FileEdit, member: Member, mayBeMissing: boolean): void {
  const [group, key] = pathOf(keyOf(member));
  const from = accessorOffset(edit.file, member);
  const assignment = assignmentTo(member);
  if (assignment && mayBeMissing && assignment.operator === '=') {
    const { pad } = edit.style;
    edit.replaceRange(from, endOf(member), `.${group}`);
    return edit.wrap(assignment.right, `{${pad}...${edit.textOf(member.object)}.${group}, ${key}: `, `${pad}}`);
  }
  // `extra.authInfo.token` throws without credentials, and has to go on throwing.
  const asserted = parentOf(member)?.type === 'TSNonNullExpression' ? '!' : '';
  const link = !mayBeMissing || assignment ? '' : isDereferenced(member) ? asserted : '?';
  edit.replaceRange(from, endOf(member), `${member.optional ? '?' : ''}.${group}${link}.${key}`);
}

/** A `Record<string, unknown>` lets its keys be read, but nothing below them. */
function castRecord(edit: FileEdit, { flow }: Analysis, member: Member): void {
  const type = originsOf(flow, member.object).map(writtenTypeOf).find(Boolean);
  if (!type || !/^Record<string, unknown>/.test(textOf(type))) return;
  edit.wrap(member.object, '(', ` as ${edit.sdk('ServerContext', 'type')}${member.optional ? ' | undefined' : ''})`);
}

function movePickedKeys(edit: FileEdit, keys: Node): void {
  const moved = keyLiteralsOf(keys).map(literal => groupOf(literalText(literal)) ?? literalText(literal) ?? '');
  const printed = unique(moved).map(key => edit.string(key));
  edit.replace(keys, printed.join(' | '));
}

/** Gives a use of a v1 key its v2 path. Patterns are regrouped elsewhere. */
export function movePath(edit: FileEdit, analysis: Analysis, use: Use): void {
  const { node } = use;
  const [group, key] = pathOf(use.keys.find(candidate => MOVED_KEYS.has(candidate)));
  const index = (name: string): string => `[${edit.string(name)}]`;
  const mayBeMissing = mayLack(analysis, use, group);

  if (isMember(node)) {
    moveMember(edit, node, mayBeMissing);
    castRecord(edit, analysis, node);
  } else if (node.type === 'BinaryExpression') edit.replace(node.left, edit.string(group));
  else if (node.type === 'TSIndexedAccessType') {
    edit.replaceRange(endOf(node.objectType), endOf(node), index(group));
    edit.wrap(node, mayBeMissing ? 'NonNullable<' : '', (mayBeMissing ? '>' : '') + index(key));
  } else if (node.type === 'TSQualifiedName') {
    const query = parentOf(node);
    const isWhole = mayBeMissing && query?.type === 'TSTypeQuery';
    edit.overwrite(startOf(node.right), endOf(node), isWhole ? group : `${group}.${key}`);
    if (isWhole) edit.wrap(query, 'NonNullable<', `>${index(key)}`);
  } else if (node.type === 'TSTypeReference' || node.type === 'TSExpressionWithTypeArguments') {
    movePickedKeys(edit, node.typeParameters!.params[1]!);
  }
}
