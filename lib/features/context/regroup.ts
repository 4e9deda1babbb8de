// Nests the members of a pattern, an object literal or an object type under `mcpReq` and `http`.
import { CONTEXT_PATHS } from '../../sdk/methods';
import { descendantsOf, endOf, keyOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { printBraces } from '../../source/print';
import { isMultiline } from '../../source/source-file';
import { GROUPS, groupOfMember, type Group } from './contexts';

export interface Nesting {
  /** What goes between the group's name and its braces, and after them. */
  around(group: Group, members: Node[]): [before: string, after: string];
  /** For a spread that brings keys of the group: what to spread into the group. */
  spreadOf?(member: Node, group: Group): string | undefined;
  /** New members, which go first. */
  added?: string[];
}

interface Entry {
  /** The comments and blank line above it. */
  above: string[];
  text: string;
  beside: string;
  /** It holds a template that spans lines, so its lines cannot be indented. */
  isVerbatim?: boolean;
}

type Printer = (entries: Entry[], isNested: boolean) => string;

export function membersOf(container: Node): Node[] {
  if (container.type === 'TSTypeLiteral') return container.members;
  if (container.type === 'TSInterfaceBody') return container.body;
  return container.type === 'ObjectExpression' || container.type === 'ObjectPattern' ? container.properties : [];
}

export const isOptionalMember = (member: Node): boolean => 'optional' in member && member.optional === true;

export function withNewKey(edit: Editor, member: Node): string {
  const [oldKey, newKey] = [keyOf(member), CONTEXT_PATHS.get(keyOf(member) ?? '')?.[1]];
  const text = edit.textOf(member);
  if (!newKey || newKey === oldKey || !('key' in member)) return text;
  if ('shorthand' in member && member.shorthand) return `${newKey}: ${text}`;
  if (member.type === 'ObjectProperty' && edit.textOf(member.value) === newKey) return newKey;
  const keyAt = startOf(member.key) - startOf(member);
  return text.slice(0, keyAt) + text.slice(keyAt).replace(oldKey ?? '', newKey);
}

function entriesOf(edit: Editor, container: Node, close: number, isBlock: boolean): Entry[] {
  const { file } = edit;
  const members = membersOf(container);
  let edge = startOf(container);
  return members.map((member, i): Entry => {
    const limit = members[i + 1] ? startOf(members[i + 1]!) : close;
    const above = file.commentsBetween(edge, startOf(member)).map(comment => file.textOf(comment));
    if (isBlock && /\n[ \t]*\n/.test(file.text.slice(edge, startOf(member)))) above.unshift('');
    edge = Math.min(limit, isBlock ? file.lineEnd(endOf(member)) : endOf(member));
    const beside = file.commentsBetween(endOf(member), edge).map(comment => ` ${file.textOf(comment)}`);
    return {
      above,
      text: withNewKey(edit, member).replace(/[;,]$/, ''),
      beside: beside.join(''),
      isVerbatim: descendantsOf(member).some(node => node.type === 'TemplateElement' && isMultiline(node)),
    };
  });
}

/** Prints lists of members the way the container does: on one line or many, with its separators. */
function printerFor(edit: Editor, container: Node, close: number, isBlock: boolean): Printer {
  const { file, style } = edit;
  const members = membersOf(container);
  const isType = container.type.startsWith('TS');
  const typeSeparator = /[;,]?$/.exec(file.textOf(members[0]!))![0];
  const separator = isType ? typeSeparator || (isBlock ? '' : ';') : ',';
  const endsWithComma = /^\s*,/.test(file.text.slice(endOf(members.at(-1)!), close));
  const last = isType ? separator : endsWithComma ? ',' : '';
  const [outer, inner] = [file.indentOf(container), file.indentOf(members[0]!)];

  return (entries, isNested) => {
    const isShort = isNested && entries.length === 1 && !/\n/.test(entries[0]!.text);
    if (!isBlock || (isShort && entries.every(({ above, beside }) => !above.some(Boolean) && !beside))) {
      const texts = entries.map(({ above, text }) => [...above.filter(Boolean), text].join(' '));
      return printBraces([texts.join(`${separator} `)], style);
    }
    const step = isNested ? style.indent : '';
    const deeper = (text: string): string => text.replace(/\n(?!\n)/g, `\n${step}`);
    const lines = entries.flatMap(({ above, text, beside, isVerbatim }, i) => [
      ...above.filter(line => line !== '' || i > 0).map(line => line && inner + step + deeper(line)),
      inner + step + (isVerbatim ? text : deeper(text)) + (i < entries.length - 1 ? separator : last) + beside,
    ]);
    return ['{', ...lines, `${isNested ? inner : outer}}`].join('\n');
  };
}

/** Call after the edits inside the members, since their text is moved as it then is. */
export function regroup(edit: Editor, container: Node, { around, spreadOf, added = [] }: Nesting): void {
  const { file } = edit;
  const members = membersOf(container);
  const annotation = container.type === 'ObjectPattern' ? container.typeAnnotation : undefined;
  const close = file.text.lastIndexOf('}', (annotation ? startOf(annotation) : endOf(container)) - 1);
  const hasLineComment = file.commentsBetween(startOf(container), close).some(({ type }) => type === 'CommentLine');
  const isBlock = file.startsLine(members[0]!) || hasLineComment;
  const entries = entriesOf(edit, container, close, isBlock);
  const print = printerFor(edit, container, close, isBlock);

  const slots = entries.map((entry, i) => (groupOfMember(members[i]!) ? [] : [entry]));
  for (const group of GROUPS) {
    const own = members.filter(member => groupOfMember(member) === group);
    const spreads = members.map(member => (groupOfMember(member) ? undefined : spreadOf?.(member, group)));
    if (own.length === 0 && spreads.filter(Boolean).length < 2) continue;
    const nested = members.flatMap((member, i): Entry[] => {
      if (own.includes(member)) return [entries[i]!];
      return spreads[i] ? [{ above: [], text: `...${spreads[i]}`, beside: '' }] : [];
    });
    const [before, after] = around(group, own);
    // After the last spread, which would otherwise replace the whole group.
    const position = Math.max(members.indexOf(own[0]!), spreads.findLastIndex(Boolean));
    slots[position]!.push({ above: [], text: group + before + print(nested, true) + after, beside: '' });
  }
  const first = added.map(text => ({ above: [], text, beside: '' }));
  edit.replaceRange(startOf(container), close + 1, print([...first, ...slots.flat()], false));
}
