// The names inside one mock: the keys that its factory gives, and those that it reads from the real module.
import type { Analysis } from '../../mcp/analysis';
import { METHOD_OF_SCHEMA } from '../../sdk/methods';
import { keyOf, literalText, memberOn, parentOf, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { textOf } from '../../source/source-file';
import type { Factory } from './factories';
import { namesInUse, newNameIn, type ModuleMock } from './module-mocks';

export function moveSource(edit: Editor, { source, specifier }: ModuleMock): void {
  edit.replace(source, textOf(source).replace(literalText(source) ?? '', specifier));
}

export function renameKeys(edit: Editor, mock: ModuleMock, members: Node[]): void {
  for (const member of members) {
    const key = keyOf(member);
    const name = key && newNameIn(mock, key);
    if (!name || name === key) continue;
    if ('shorthand' in member && member.shorthand) edit.wrap(member, `${name}: `);
    else if ('key' in member) edit.renameKey(member.key, name);
    else if ('property' in member) edit.renameKey(member.property, name);
  }
}

/** Renames what is read from the module that this call loads. */
export function renameReads(edit: Editor, mock: ModuleMock, load: Node): void {
  const awaiting = userOf(load);
  const loaded = awaiting?.type === 'AwaitExpression' ? awaiting : load;
  const user = userOf(loaded);
  const target = user?.type === 'VariableDeclarator' ? user.id : undefined;
  const reads = [loaded, ...(bindingOf(target)?.references ?? [])].flatMap(use => memberOn(use) ?? []);
  renameKeys(edit, mock, target?.type === 'ObjectPattern' ? target.properties : reads);
}

/** Stand-ins for request schemas that were only there to be told apart. The code now passes method names. */
export function placeholderSchemasOf(analysis: Analysis, edit: Editor, { exports }: Factory): Node[] {
  const { file } = edit;
  const isStillUsed = (name: string): boolean =>
    namesInUse(analysis, file).some(({ imported, path }) => imported === name && path !== file.path);
  return (exports?.properties ?? []).filter(property => {
    const key = keyOf(property) ?? '';
    if (property.type !== 'ObjectProperty' || !METHOD_OF_SCHEMA.has(key) || isStillUsed(key)) return false;
    return literalText(property.value) !== undefined || /^(\{\s*\}|Symbol\(.*\))$/.test(textOf(property.value));
  });
}

/** Where a test spells out the string that stood in for a schema, it gets the method's name. */
export function replacePlaceholderTexts(edit: Editor, placeholders: Node[]): void {
  const methods = new Map(
    placeholders.map(property => [
      property.type === 'ObjectProperty' ? literalText(property.value) : undefined,
      METHOD_OF_SCHEMA.get(keyOf(property) ?? ''),
    ]),
  );
  for (const text of placeholders.length > 0 ? edit.file.find('StringLiteral') : []) {
    const [method, user] = [methods.get(text.value), parentOf(text)];
    const isTitle = user?.type === 'CallExpression' && /^(describe|it|test)\b/.test(textOf(user.callee));
    if (method && user && !isTitle && !placeholders.includes(user)) edit.replace(text, edit.string(method));
  }
}
