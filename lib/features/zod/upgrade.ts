// Moves code from zod 3 to zod 4: rewrites what is mechanical, and marks what changes its meaning.
import type * as t from '@babel/types';
import { factByFile, type Analysis } from '../../mcp/analysis';
import { calledMember, endOf, isCall, isMember, keyOf, parentOf, propertyNamed, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import type { Difference } from './difference';
import { MESSAGE_OPTIONS } from './known-uses';
import { zodImportsOf } from './majors';
import { allDifferences, isUpgraded } from './plan';
import { ZOD_MEANING } from './rules';
import { zodName } from './zod-name';

const differencesIn = factByFile(allDifferences, ({ node }) => node);

export function upgradeZod(edit: FileEdit, analysis: Analysis): void {
  if (!isUpgraded(analysis, edit.file.program)) return;
  const done = new Set<Node>();
  for (const difference of differencesIn(analysis, edit.file)) {
    const { node, reason, remedy } = difference;
    // One object of options can serve many calls, and hold two messages.
    const subject = remedy === 'error-params' ? (parentOf(node) ?? node) : node;
    if (remedy === 'none' || done.has(subject)) continue;
    done.add(subject);
    if (!rewrite(edit, analysis, difference)) edit.mark(ZOD_MEANING, node, `${reason}.`);
  }
}

export function leaveZod3Entry(edit: FileEdit, analysis: Analysis): void {
  if (!isUpgraded(analysis, edit.file.program)) return;
  for (const { specifier, source } of zodImportsOf(edit.file)) {
    if (source && specifier === 'zod/v3') edit.replace(source, edit.string('zod'));
  }
}

/** Returns false if the use is left as it is. */
function rewrite(edit: FileEdit, analysis: Analysis, { node, remedy }: Difference): boolean {
  const parent = parentOf(node);
  if (remedy === 'issues') return renameErrors(edit, node);
  if (remedy === 'error-params' && parent?.type === 'ObjectExpression') return mergeMessages(edit, parent);
  const [argument] = isCall(node) ? node.arguments : [];
  if (!isCall(node) || !argument || argument.type === 'SpreadElement' || remedy === 'mark') return false;

  const namespace = remedy === 'record-key' && calledMember(node)?.object;
  const z = namespace ? textOf(namespace) : zodName(edit, analysis, node, { major: 3 });
  if (!z) return false;
  if (remedy === 'record-key') {
    const separator = edit.file.startsLine(argument) ? `\n${edit.file.indentOf(argument)}` : ' ';
    edit.wrap(argument, `${z}.string(),${separator}`);
    return true;
  }
  // As inputs, fields with a default stay optional, which is how zod-to-json-schema listed them.
  const options = [`target: ${edit.string('draft-7')}`, `io: ${edit.string('input')}`];
  edit.replace(node.callee, `${z}.toJSONSchema`);
  edit.insertAt(endOf(argument), `, ${printBraces(options, edit.style)}`);
  return true;
}

function renameErrors(edit: FileEdit, node: Node): boolean {
  if (isMember(node)) edit.renameKey(node.property, 'issues');
  else if (node.type !== 'ObjectProperty') return false;
  else if (node.shorthand) edit.wrap(node, 'issues: ');
  else edit.renameKey(node.key, 'issues');
  return true;
}

/** zod 4 has one `error` option, which is asked about every issue of the schema and may decline with `undefined`. */
function mergeMessages(edit: FileEdit, params: t.ObjectExpression): boolean {
  const [missing, mistyped] = [...MESSAGE_OPTIONS].map(key => propertyNamed(params, key));
  const [kept, dropped] = [missing, mistyped].filter(property => property !== undefined);
  const hasOther = params.properties.some(property => /^(message|error|errorMap|)$/.test(keyOf(property) ?? ''));
  if (!kept || hasOther) return false;

  const usesName = [kept, dropped].some(property => property && /\bissue\b/.test(textOf(property.value)));
  const issue = usesName ? edit.freeName('zodIssue') : 'issue';
  const [whenMissing, whenMistyped] = [missing, mistyped].map(property => property && textOf(property.value));
  const isMistyped = `${issue}.code === ${edit.string('invalid_type')}`;
  const otherwise = whenMistyped ? `${isMistyped} ? ${whenMistyped} : undefined` : 'undefined';
  const message = whenMissing
    ? `${issue}.input === undefined ? ${whenMissing} : ${otherwise}`
    : `${issue}.input !== undefined && ${otherwise}`;
  edit.replace(kept, `error: ${issue} => (${message})`);
  if (dropped) edit.removeItems([dropped], params.properties);
  return true;
}
