// The result of `serveStdio` takes over the server's `close()`.
import type { Analysis } from '../../mcp/analysis';
import {
  calledMember,
  contains,
  endOf,
  methodName,
  parentOf,
  startOf,
  statementOf,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { clearingOf, closeCallOn, freeKey } from '../factory';
import { guardsClose } from './handle-uses';
import type { FactoryPlan } from './plan';
import { settled, startsStatement } from './promise-use';

export interface Handle {
  /** The expression that reads it. */
  name: string;
  /** What comes before `serveStdio(...)` to set it. */
  assignment: string;
  /** Its declaration, where that has to come before the site. */
  preamble: string[];
}

export function writeHandle(edit: FileEdit, analysis: Analysis, { handle, factory }: FactoryPlan): Handle | undefined {
  if (!handle) return undefined;
  const { file, style } = edit;
  const name = handle === 'field' ? freeKey(edit, 'handle', 'stdioHandle') : edit.freeName('handle', 'stdioHandle');
  const reference = handle === 'field' ? `this.${name}` : name;
  const guards = factory.left.filter(use => guardsClose(analysis, use)).map(use => parentOf(use)!);
  for (const use of factory.left) {
    const [close, clearing] = [closeCallOn(use), clearingOf(use)];
    if (close && handle === 'let' && factory.kind === 'variable' && factory.keepsInstance) {
      const guard = startsStatement(close) && style.semicolon === '' ? ';' : '';
      closeThrough(edit, close, `${guard}(${name} ?? ${file.textOf(use)})`, false);
    } else if (close)
      closeThrough(edit, close, reference, handle !== 'const' && !guards.some(guard => contains(guard, use)));
    else if (clearing) edit.replace(clearing, `${reference} = undefined`);
    else edit.replace(use, reference);
  }
  if (handle === 'const') return { name, assignment: `const ${name} = `, preamble: [] };

  const type = file.isTypeScript ? edit.sdk('StdioServerHandle', 'type') : undefined;
  const property = factory.kind === 'field' ? factory.lift.property : undefined;
  if (property) {
    const typed = factory.left.some(clearingOf) ? `: ${type} | undefined` : `?: ${type}`;
    const declaration = type ? `private ${name}${typed}` : name;
    // It takes the place of the line break, since text added after the field would go when its initializer does.
    const lineEnd = file.lineEnd(endOf(property));
    edit.overwrite(lineEnd, lineEnd + 1, `\n${file.indentOf(property)}${declaration}${style.semicolon}\n`);
  }
  const preamble = handle === 'let' ? [`let ${name}${type ? `: ${type} | undefined` : ''}${style.semicolon}`] : [];
  return { name: reference, assignment: `${reference} = `, preamble };
}

/** For a type that said what is now the handle. */
export const retype = (edit: FileEdit, name: Node): void => edit.replace(name, edit.sdk('StdioServerHandle', 'type'));

/** For a function that now returns the handle. */
export function redocument(edit: FileEdit, fn: Node): void {
  const { file } = edit;
  const member = fn.type === 'ClassMethod' ? fn : statementOf(fn);
  for (const comment of file.commentsAbove(member)) {
    const [before, name] = /^([^]*@returns?\s+\{[^}]*?)\b((?:Mcp)?Server)\b/.exec(file.textOf(comment))?.slice(1) ?? [];
    const start = startOf(comment) + (before?.length ?? 0);
    if (name) edit.overwrite(start, start + name.length, 'StdioServerHandle');
  }
}

function closeThrough(edit: FileEdit, close: Call, handle: string, mayBeUnset: boolean): void {
  const member = calledMember(close)!;
  edit.replaceRange(startOf(member), endOf(member), `${handle}${mayBeUnset ? '?.' : '.'}close`);
  if (mayBeUnset && needsPromise(close)) edit.wrap(close, 'Promise.resolve(', ')');
}

function needsPromise(close: Call): boolean {
  const value = settled(close);
  const user = parentOf(value);
  const isListener =
    user?.type === 'ArrowFunctionExpression' && /^(on|once)$/.test(methodName(userOf(user) ?? user) ?? '');
  return value === close && user?.type !== 'ExpressionStatement' && !isListener;
}
