import { endOf, parentOf, startOf, type Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';

/** A cast that is decided on. `type` gets the local names of SDK types from `sdk`, in the file of `node`. */
export interface Cast {
  node: Node;
  type: (sdk: (name: string) => string) => string;
  throughUnknown?: boolean;
}

const BINDS_LOOSER_THAN_AS = /^(Conditional|Logical|Assignment|Sequence|Await|Yield|(Arrow)?Function)Expression$/;

export function writeCast(edit: FileEdit, { node, type, throughUnknown }: Cast): void {
  const suffix = `${throughUnknown ? ' as unknown' : ''} as ${type(name => edit.sdk(name, 'type'))}`;
  const [open, close] = BINDS_LOOSER_THAN_AS.test(node.type) ? ['(', ')'] : ['', ''];
  const parent = parentOf(node);
  const isReadFrom = /MemberExpression$|^TSNonNullExpression$/.test(parent?.type ?? '');
  edit.wrapValue(node, (isReadFrom ? '(' : '') + open, close + suffix + (isReadFrom ? ')' : ''));
  // The parentheses end an optional chain, so the read after them has to start another.
  if (parent?.type === 'OptionalMemberExpression' && !parent.optional && suffix.endsWith('undefined')) {
    const [from, to] = [endOf(node), startOf(parent.property)];
    edit.replaceRange(from, to, edit.file.text.slice(from, to).replace(/\.|(?=\[)/, '?.'));
  }
}
