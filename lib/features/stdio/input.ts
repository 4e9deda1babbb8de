// v2's transport closes when its input ends, and drops the replies in flight. Given an input that never ends, it acts as 1.x.
import type * as t from '@babel/types';
import { words } from '../../collections';
import { fact, factByFile, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { stdioCreations } from '../../mcp/serving/stdio-servings';
import { markerOffset } from '../../rules/markers';
import { parseSpecifier } from '../../sdk/specifier';
import { closest, descendantsOf, endOf, isClass, isReference, keyOf, statementOf, type Node } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { printBraces } from '../../source/print';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { stdioClassAt } from './stdio-test';

export const INPUT_COMMENT = '// The SDK drops the replies in flight when its input ends, so this input never does.';

const LINE_WIDTH = 120;

type Construction = t.NewExpression | t.CallExpression;

const CLOSING = words('close onclose');

const closingNodes = fact(analysis =>
  runtimeFiles(analysis).flatMap(file => [
    ...file.membersNamed(CLOSING),
    ...file.propertiesNamed(CLOSING).filter(({ type }) => type !== 'ObjectMethod'),
  ]),
);

const isMentioned = (analysis: Analysis, key: 'close' | 'onclose', near: Node): boolean =>
  closingNodes(analysis).some(node => keyOf(node) === key && inSamePackage(analysis, node, near));

/** Code that already runs on v2 may count on `onclose` at the end of input, to exit. */
export const mayAwaitEnd = (analysis: Analysis, near: Node): boolean => isMentioned(analysis, 'onclose', near);

/** `source` is the stream that the project gives in place of stdin. */
function printInput(edit: FileEdit, analysis: Analysis, near: Node, source?: Node): string {
  const { file, style } = edit;
  const isShadowed = file
    .bindingsNamed('process')
    .some(({ kind, declaration }) => kind !== 'module' && !textOf(declaration).includes('require('));
  const stdin = source ? file.textOf(source) : `${isShadowed ? 'globalThis.' : ''}process.stdin`;
  const stream = `new ${edit.imported('node:stream', 'PassThrough')}()`;
  const input = `${stdin}.pipe(${stream}, ${printBraces(['end: false'], style)})`;
  // `close()` pauses the input, and only a paused stdin lets the process end.
  return isMentioned(analysis, 'close', near) ? `${input}.on(${edit.string('pause')}, () => ${stdin}.pause())` : input;
}

/** The only argument of a call, on a line of its own if the line of `width` columns has no room for it. */
function fitted({ style }: FileEdit, argument: string, indent: string, width: number): string {
  return width + argument.length <= LINE_WIDTH
    ? argument
    : `\n${indent}${style.indent}${argument}${style.trailingComma}\n${indent}`;
}

/** The `new` or `super()` that chooses the input, and the name of the SDK's class behind it. */
function constructionOf({ flow }: Analysis, creation: t.NewExpression): { call: Construction; base: Node } {
  const subclass = flow.sdkValuesOf(creation, 'stdioTransport')[0]?.site;
  if (!isClass(subclass) || !subclass.superClass) return { call: creation, base: creation.callee };
  const call = descendantsOf(subclass).find(
    (node): node is t.CallExpression =>
      node.type === 'CallExpression' && node.callee.type === 'Super' && closest(node, isClass) === subclass,
  );
  const [first] = call?.arguments ?? [];
  const handsOn = !call || first?.type === 'SpreadElement' || bindingOf(first)?.kind === 'param';
  return { call: handsOn ? creation : call, base: subclass.superClass };
}

const endingInputsIn = factByFile(
  analysis => {
    const { flow } = analysis;
    const calls = stdioCreations(analysis).flatMap(creation => {
      const { call, base } = constructionOf(analysis, creation);
      const [input] = call.arguments;
      const isOnV1 = parseSpecifier(flow.importOf(base)?.module ?? '')?.isV1 === true;
      const isStream =
        input && isReference(input) && textOf(input) !== 'undefined' && bindingOf(input)?.kind !== 'param';
      const ends = !input || (isStream && !/end: ?false/.test(textOf(definitionOf(input))));
      return ends && flow.sdkName(base) === 'StdioServerTransport' && (isOnV1 || !mayAwaitEnd(analysis, call))
        ? call
        : [];
    });
    return [...new Set(calls)];
  },
  call => call,
);

/** For the transports that the project makes itself. One in a statement that is already edited is left for later. */
export function keepInputsOpen(edit: FileEdit, analysis: Analysis): void {
  const { file } = edit;
  for (const call of endingInputsIn(analysis, file).filter(one => !edit.hasChangedLinesOf(statementOf(one)))) {
    const [source] = call.arguments;
    const input = printInput(edit, analysis, call, source);
    const width = file.lineEnd(endOf(call)) - file.lineStart(endOf(call));
    const argument = fitted(edit, input, file.indentOf(call), width);
    if (source) edit.replace(source, input);
    else if (file.text[endOf(call) - 1] === ')') edit.insertAt(endOf(call) - 1, argument);
    else edit.insertAt(endOf(call), `(${argument})`);
    const above = markerOffset(call);
    edit.insertAt(above, `${/^[ \t]*/.exec(file.text.slice(above))?.[0]}${INPUT_COMMENT}\n`);
  }
}

/** `new StdioServerTransport(...)` for a site that had left its transport to the SDK or to the helper file. */
export function printTransport(
  edit: FileEdit,
  analysis: Analysis,
  near: Node,
  indent: string,
  staysOpen = true,
): string {
  const name = stdioClassAt(edit, analysis, near);
  const width = `${indent}transport: new ${name}(),`.length;
  return `new ${name}(${staysOpen ? fitted(edit, printInput(edit, analysis, near), indent, width) : ''})`;
}
