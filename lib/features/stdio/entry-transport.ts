// The transport of a site that already calls `serveStdio` or `serveInstance`.
import { closure } from '../../collections';
import { isHolder } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { wrappersOf } from '../../mcp/serving/wrappers';
import { descendantsOf, endOf, keyOf, propertyNamed, unwrap, type Call, type Node } from '../../source/ast';
import { printBlock } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { entriesIn, needsListens } from '../adapters';
import { answersAtOnce } from './at-once';
import { INPUT_COMMENT, mayAwaitEnd, printTransport } from './input';

/** What 0.1.0 wrote. It left the transport to the SDK, and so dropped replies. */
const RELEASED_OPTIONS = /^\{ ?onerror: console\.error ?\}$/;

export function completeTransports(edit: FileEdit, analysis: Analysis): void {
  for (const { serving, entry } of entriesIn(analysis, edit.file)) {
    const listen = needsListens(analysis, serving, entry) ? edit.helper('subscribeOnListen') : undefined;
    const [served, second] = entry.arguments;
    const isInstance = analysis.flow.sdkName(entry.callee) === 'serveInstance';
    const given = isInstance ? second : propertyNamed(second && unwrap(second), 'transport')?.value;
    if (given) {
      if (listen && hidesHooks(analysis, given))
        edit.wrapValue(given, `${listen}(${edit.helper('withPlainHooks')}(`, '))');
      else if (listen) edit.wrapValue(given, `${listen}(`, ')');
    } else if (served) addTransport(edit, analysis, entry, isInstance, listen);
  }
}

/** Whether `onmessage` may be a setter with no getter. */
function hidesHooks(analysis: Analysis, transport: Node): boolean {
  const { flow } = analysis;
  return wrappersOf(analysis, transport).some(({ value }) => {
    const kinds = [...closure([value], owner => flow.basesOf(owner).filter(isHolder))]
      .flatMap(({ node }) => descendantsOf(node))
      .flatMap(member => (keyOf(member) === 'onmessage' && 'kind' in member ? member.kind : []));
    return kinds.includes('set') && !kinds.includes('get');
  });
}

function addTransport(edit: FileEdit, analysis: Analysis, entry: Call, isInstance: boolean, listen?: string): void {
  const { file, style } = edit;
  const last = entry.arguments.at(-1)!;
  const options = entry.arguments[1] && unwrap(entry.arguments[1]);
  const staysOpen = !mayAwaitEnd(analysis, entry);
  const transportAt = (indent: string): string => {
    const transport = printTransport(edit, analysis, entry, indent, staysOpen);
    return listen ? `${listen}(${transport})` : transport;
  };

  const isAsReleased = options && RELEASED_OPTIONS.test(file.textOf(options));
  if (isAsReleased && staysOpen && (listen || !answersAtOnce(analysis, entry))) {
    const indent = file.indentOf(options);
    const lines = [`transport: ${transportAt(indent + style.indent)},`, `onerror: console.error${style.trailingComma}`];
    return edit.replace(options, printBlock([INPUT_COMMENT, ...lines], indent, style));
  }
  if (!listen) return;
  const property = options?.type === 'ObjectExpression' ? options.properties.at(-1) : undefined;
  const indent = file.indentOf(property ?? entry);
  if (property) return edit.appendItems(property, [`transport: ${transportAt(indent)}`]);
  const lines = [`transport: ${transportAt(indent + style.indent)}${style.trailingComma}`];
  const added = isInstance
    ? transportAt(indent)
    : printBlock(staysOpen ? [INPUT_COMMENT, ...lines] : lines, indent, style);
  if (options) edit.replace(options, added);
  else edit.insertAt(endOf(last), `, ${added}`);
}
