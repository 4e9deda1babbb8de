import { endOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { isMultiline } from '../../source/source-file';

export interface Field {
  key: string;
  value: Node;
}

/** Puts an empty config in front of the callback. */
export function insertEmptyConfig(edit: Editor, callback: Node): void {
  const { file } = edit;
  if (!file.startsLine(callback)) return edit.insertAt(startOf(callback), '{}, ');
  const top = file.commentsAbove(callback)[0] ?? callback;
  edit.insertAt(file.lineStart(startOf(top)), `${file.indentOf(callback)}{},\n`);
}

/** Turns neighbouring arguments into the fields of one object. They stay where they are, and so do their comments. */
export function wrapInConfig(edit: Editor, fields: Field[], callback: Node): void {
  const { file, style } = edit;
  const [first, last] = [fields[0]!.value, fields.at(-1)!.value];
  for (const { key, value } of fields) if (file.textOf(value) !== key) edit.wrap(value, `${key}: `);

  const isOneLine = file.lineEnd(startOf(first)) >= endOf(last);
  const hasOwnComment = file.startsLine(first) && file.commentsAbove(first).length > 0;
  if (!isOneLine || hasOwnComment) return layOutAsBlock(edit, fields, callback);
  edit.wrap(first, `{${style.pad}`);
  edit.insertAt(endOf(last), `${style.pad}}`);
}

function layOutAsBlock(edit: Editor, fields: Field[], callback: Node): void {
  const { file, style } = edit;
  const values = fields.map(({ value }) => value);
  const outer = file.indentOf(values[0]!);
  const inner = outer + style.indent;

  values.forEach((value, i) => {
    const previousEnd = i === 0 ? undefined : endOf(values[i - 1]!);
    if (file.startsLine(value)) {
      const top = previousEnd ?? file.lineStart(startOf(file.commentsAbove(value)[0] ?? value));
      if (i === 0) edit.insertAt(top, `${outer}{\n`);
      edit.reindent(top, endOf(value), file.indentOf(value), inner);
      return;
    }
    const space = i === 0 ? 0 : /[ \t]*$/.exec(file.text.slice(previousEnd, startOf(value)))![0].length;
    edit.overwrite(startOf(value) - space, startOf(value), `${i === 0 ? '{' : ''}\n${inner}`);
    if (isMultiline(value)) edit.reindent(startOf(value) + 1, endOf(value), file.indentOf(value), inner);
  });

  const end = endOf(values.at(-1)!);
  const rest = file.text.slice(end, Math.min(file.lineEnd(end), startOf(callback)));
  if (!/^,\s*\/[/*]/.test(rest) || !file.startsLine(callback))
    return edit.insertAt(end, `${style.trailingComma}\n${outer}}`);
  // A comment after the last value stays beside it.
  edit.overwrite(end, end + 1, style.trailingComma);
  edit.insertAt(end + rest.length, `\n${outer}},`);
}
