// `tool(name, description, shape, handler)` is now `registerTool(name, config, handler)`, also for a test that spies on it.
import type { Analysis } from '../../mcp/analysis';
import { annotationOf, endOf, isCall, isMember, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { printBraces } from '../../source/print';
import { REGISTER_METHODS } from './doubles';
import type { ArgumentUse } from './recorded-calls';
import { isIgnored, isInConfig, matchesAnything, registrationDoublesIn, type Meaning } from './registration-doubles';

type Use<Kind> = Extract<ArgumentUse, { kind: Kind }>;

const printProperty = (key: string, value: string): string => (key === value ? key : `${key}: ${value}`);

function rename(edit: Editor, node: Node, name: string): void {
  if (isCall(node)) edit.renameKey(node.arguments[1]!, name);
  else if (isMember(node)) edit.renameKey(node.property, name);
  else if ('shorthand' in node && node.shorthand) edit.wrap(node, `${name}: `);
  else if ('key' in node) edit.renameKey(node.key, name);
}

function moveIndex(edit: Editor, { node }: Use<'index'>, meaning: Meaning): void {
  if (meaning === 'name') return;
  edit.replace(node.property, meaning === 'handler' ? '2' : '1');
  if (isInConfig(meaning)) edit.wrap(node, '', `.${meaning}${meaning.endsWith('Schema') ? '.shape' : ''}`);
}

const printSkippedConfig = ({ node, items }: Use<'list'>): string =>
  node.type === 'ArrayPattern' ? '' : `_config${items.some(item => item && annotationOf(item)) ? ': unknown' : ''}`;

function moveList(edit: Editor, use: Use<'list'>, meanings: Meaning[]): void {
  const [{ style }, { node, items }] = [edit, use];
  if (items.length < 2) return;
  const taken = items.flatMap((item, i) => {
    const meaning = meanings[i]!;
    if (!item || !isInConfig(meaning) || isIgnored(item)) return [];
    const name = edit.textOf(item);
    return printProperty(
      meaning,
      meaning.endsWith('Schema') ? printBraces([printProperty('shape', name)], style) : name,
    );
  });
  const isPattern = node.type === 'ArrayPattern';
  const skipped = printSkippedConfig(use);
  const [name, handler] = [items[0], items[meanings.indexOf('handler')]].map(item => (item ? edit.textOf(item) : ''));
  const list = [name, taken.length > 0 ? printBraces(taken, style) : skipped, handler].join(', ').replace(/[, ]+$/, '');
  if (isPattern) edit.replace(node, `[${list}]`);
  else edit.replaceRange(startOf(items[0]!), endOf(items.at(-1)!), list);
}

function moveExpectation(edit: Editor, { items }: Use<'expectation'>, meanings: Meaning[]): void {
  const middle = items.slice(1, -1);
  const expected = middle.flatMap((item, i) =>
    matchesAnything(item) ? [] : printProperty(meanings[i + 1]!, edit.textOf(item)),
  );
  const config =
    expected.length > 0 ? `expect.objectContaining(${printBraces(expected, edit.style)})` : 'expect.any(Object)';
  if (middle.length > 0) edit.replaceRange(startOf(middle[0]!), endOf(middle.at(-1)!), config);
  else if (items.length === 2) edit.wrap(items[1]!, `${config}, `);
}

/** `registerResource` takes what `resource` did, but its metadata cannot be left out. */
function moveResourceUse(edit: Editor, use: ArgumentUse, meanings: Meaning[]): void {
  if (use.kind === 'index' && meanings[0] === 'handler') edit.replace(use.node.property, '3');
  const handler = 'items' in use && meanings.lastIndexOf('handler') === 2 && use.items[2];
  if (handler) edit.wrap(handler, `${use.kind === 'list' ? printSkippedConfig(use) : '{}'}, `);
}

/** A double moves whole or not at all, since half of it would leave no sign of which half. */
export function moveRegistrationDoubles(edit: Editor, analysis: Analysis): void {
  for (const { method, definitions, mentions, uses, obstacles } of registrationDoublesIn(analysis, edit.file)) {
    if (obstacles.length > 0) continue;
    for (const node of [...definitions, ...mentions]) rename(edit, node, REGISTER_METHODS.get(method) ?? method);
    for (const { use, meanings } of uses) {
      if (method === 'resource') moveResourceUse(edit, use, meanings);
      else if (use.kind === 'index') moveIndex(edit, use, meanings[0]!);
      else if (use.kind === 'list') moveList(edit, use, meanings);
      else if (use.kind === 'expectation') moveExpectation(edit, use, meanings);
    }
  }
}
