// Puts adapters on the server of each `serveStdio` and `serveInstance`, whoever wrote that call.
import { factByFile, type Analysis } from '../../mcp/analysis';
import { ADAPTERS, adaptCall, adaptersAt, entryCallOf, type AdapterName } from '../../mcp/serving/adapters';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { endOf, parentOf, startOf, unwrap, type Call } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { remediesOf } from '../blockers';
import { canRunInitializeHandler } from './initialize-handler';
import { optionalRequestsOf } from './optional-requests';

const LINE_WIDTH = 120;

export const entriesIn = factByFile(
  analysis =>
    servings(analysis).flatMap(serving => [entryCallOf(serving) ?? []].flat().map(entry => ({ serving, entry }))),
  ({ entry }) => entry,
);

/** Whether the arguments are written out, so that the transport among them can be wrapped. */
function hasPlainArguments({ flow }: Analysis, { callee, arguments: [, second] }: Call): boolean {
  if (!second || flow.sdkName(callee) === 'serveInstance') return second?.type !== 'SpreadElement';
  const options = unwrap(second);
  return options.type === 'ObjectExpression' && options.properties.every(({ type }) => type !== 'SpreadElement');
}

function missingAdapters(analysis: Analysis, serving: Serving, entry: Call): AdapterName[] {
  const [served] = entry.arguments;
  if (!analysis.project.isWhole || !served || served.type === 'SpreadElement') return [];
  const refusing = optionalRequestsOf(analysis, serving).length > 0 ? ['refuseOwnRequests'] : [];
  const remedies = remediesOf(analysis, serving);
  const lacksGreeting = remedies.includes('serveInstance') && analysis.flow.sdkName(entry.callee) === 'serveStdio';
  const greeting = lacksGreeting && canRunInitializeHandler(analysis, serving) ? ['runInitializeHandler'] : [];
  const [needed, present] = [[...remedies, ...refusing, ...greeting], adaptersAt(analysis, entry)];
  return ADAPTERS.filter(name => needed.includes(name) && !present.includes(name)).filter(
    name => name !== 'runSubscribeHandlers' || hasPlainArguments(analysis, entry),
  );
}

/** Whether `addAdapters` is about to add the adapter that goes with `subscribeOnListen` around the transport. */
export const needsListens = (analysis: Analysis, serving: Serving, entry: Call): boolean =>
  missingAdapters(analysis, serving, entry).includes('runSubscribeHandlers');

export function addAdapters(edit: FileEdit, analysis: Analysis, offered: readonly AdapterName[] = ADAPTERS): void {
  for (const { serving, entry } of entriesIn(analysis, edit.file)) {
    const names = missingAdapters(analysis, serving, entry).filter(name => offered.includes(name));
    if (names.length === 0) continue;
    const existing = adaptCall(analysis.flow, entry.arguments[0]);
    if (existing) extend(edit, analysis, existing, names);
    else wrap(edit, analysis, entry, names);
  }
}

function wrap(edit: FileEdit, { flow }: Analysis, entry: Call, names: AdapterName[]): void {
  const { file, style } = edit;
  const served = entry.arguments[0]!;
  const adapt = edit.helper(flow.sdkName(entry.callee) === 'serveStdio' ? 'adaptFactory' : 'adapt');
  const adapters = names.map(name => edit.helper(name));
  const width =
    file.lineEnd(endOf(served)) - file.lineStart(endOf(served)) + [adapt, ...adapters].join(', ').length + 2;
  const isInChoice = parentOf(entry)?.type === 'ConditionalExpression';
  if (width <= LINE_WIDTH || isInChoice) return edit.wrap(served, `${adapt}(`, `, ${adapters.join(', ')})`);
  const indent = file.indentOf(served);
  const separator = `\n${indent}${style.indent}`;
  edit.reindent(startOf(served) + 1, endOf(served), indent, indent + style.indent);
  const list = adapters.map(adapter => `,${separator}${adapter}`).join('');
  edit.wrap(served, `${adapt}(${separator}`, `${list}${style.trailingComma}\n${indent})`);
}

/** Each new adapter goes before the first that has to follow it. */
function extend(edit: FileEdit, { flow }: Analysis, call: Call, names: AdapterName[]): void {
  const { file } = edit;
  for (const name of names) {
    const later: readonly string[] = ADAPTERS.slice(ADAPTERS.indexOf(name));
    const next = call.arguments.find(argument => later.includes(flow.sdkName(argument) ?? ''));
    if (!next) edit.appendItems(call.arguments.at(-1)!, [edit.helper(name)]);
    else
      edit.insertAt(startOf(next), `${edit.helper(name)},${file.startsLine(next) ? `\n${file.indentOf(next)}` : ' '}`);
  }
}
