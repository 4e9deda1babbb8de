// The result of `serveStdio` takes over the server's `close()`.
import { calledMember, endOf, methodName, parentOf, startOf, userOf, type Call } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { closeGuardedBy, freeKey } from '../factory';
import type { FactoryPlan } from './plan';
import { settled } from './promise-use';

export interface Handle {
  /** The expression that reads it. */
  name: string;
  /** What comes before `serveStdio(...)` to set it. */
  assignment: string;
  /** Its declaration, where that has to come before the site. */
  preamble: string[];
}

export function writeHandle(edit: FileEdit, { handle, factory }: FactoryPlan): Handle | undefined {
  if (!handle) return undefined;
  const { file, style } = edit;
  const name = handle === 'field' ? freeKey(edit, 'handle', 'stdioHandle') : edit.freeName('handle', 'stdioHandle');
  const reference = handle === 'field' ? `this.${name}` : name;
  const guards = factory.kind === 'field' ? factory.lift.outside.filter(closeGuardedBy) : [];
  const guarded = new Set(guards.map(closeGuardedBy));
  for (const guard of guards) edit.replace(guard, reference);
  for (const close of factory.closes) closeThrough(edit, close, reference, handle !== 'const' && !guarded.has(close));
  if (handle === 'const') return { name, assignment: `const ${name} = `, preamble: [] };

  const type = file.isTypeScript ? edit.sdk('StdioServerHandle', 'type') : undefined;
  const property = factory.kind === 'field' ? factory.lift.property : undefined;
  if (property) {
    const declaration = type ? `private ${name}?: ${type}` : name;
    // It takes the place of the line break, since text added after the field would go when its initializer does.
    const lineEnd = file.lineEnd(endOf(property));
    edit.overwrite(lineEnd, lineEnd + 1, `\n${file.indentOf(property)}${declaration}${style.semicolon}\n`);
  }
  const preamble = handle === 'let' ? [`let ${name}${type ? `: ${type} | undefined` : ''}${style.semicolon}`] : [];
  return { name: reference, assignment: `${reference} = `, preamble };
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
