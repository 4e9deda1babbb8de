import { fact, factByFile, isInTest, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { enclosingFunction } from '../../source/ast';
import { printBraces } from '../../source/print';
import { fileOf, textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { clientOf, constructionsIn, mayShareClient, type Construction } from './calls';
import { METHOD_OF_LIST, feedsToolCalls, lists, type List } from './lists';
import { peerNotes } from './peer-notes';
import { CLIENT_CALL, CLIENT_PEER } from './rules';
import { addOptions, hasOption, writeRequest } from './write';

const listsIn = factByFile(lists, ({ node }) => node);
const listsThatStay = fact(analysis => lists(analysis).filter(({ action }) => action !== 'request'));

const asksFirst = ({ node }: List): boolean =>
  textOf(enclosingFunction(node) ?? fileOf(node).program).includes('.getServerCapabilities()');

function optionsFor(edit: FileEdit, analysis: Analysis, construction: Construction): string[] {
  const { flow } = analysis;
  const client = clientOf(flow, construction);
  const own = listsThatStay(analysis).filter(list => mayShareClient(analysis, client, list));
  const lacks = (key: string): boolean => !hasOption(flow, construction, key);
  const isUncapped = own.some(({ action }) => action === 'uncap') && lacks('listMaxPages');
  // With no logger, v2 says on stdout that a list is not declared. A strict client throws before that.
  const mayPrint = !own.every(asksFirst) && lacks('logger') && lacks('enforceStrictCapabilities');
  return [
    ...(isUncapped ? ['listMaxPages: 0'] : []),
    ...(mayPrint && !isInTest(analysis, construction)
      ? [`logger: ${printBraces(['warn: console.warn'], edit.style)}`]
      : []),
  ];
}

function keepLists(edit: FileEdit, analysis: Analysis): void {
  for (const { node, name, action } of listsIn(analysis, edit.file)) {
    if (action === 'request') writeRequest(edit, node, METHOD_OF_LIST.get(name)!);
  }
  if (listsThatStay(analysis).length === 0) return;
  for (const construction of constructionsIn(analysis.flow, edit.file)) {
    addOptions(edit, construction, optionsFor(edit, analysis, construction));
  }
}

function lostCursor(analysis: Analysis, list: List): Observation {
  const obstacle = `Without a cursor, ${list.name}() now gives every page at once, and no nextCursor.`;
  return observe(CLIENT_CALL, list.node, obstacle, feedsToolCalls(analysis, list) ? 'toolPages' : 'default');
}

export const transform = {
  id: 'client-lists',
  purpose: "Keeps a client's pages, cursors and stdout as they were",
  rules: [CLIENT_CALL, CLIENT_PEER],
  passes: [keepLists],
  inspect: analysis => [
    ...lists(analysis).flatMap(list => (list.action === 'mark' ? [lostCursor(analysis, list)] : [])),
    ...peerNotes(analysis),
  ],
} satisfies Transform;
