// Makes one mock of all that stand in for parts of the same v2 module, laid over the real module.
import type { Analysis } from '../../mcp/analysis';
import { contains, descendantsOf, endOf, parentOf, startOf, statementOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { printBlock } from '../../source/print';
import { automockedExports, hidesOtherNames, isAutomock, moduleTypeArgument } from './automocks';
import { moveSource, placeholderSchemasOf, renameKeys, renameReads, replacePlaceholderTexts } from './exports';
import { factoryOf, setUpOf, type Factory } from './factories';
import { liftedText } from './lifted-text';
import type { ModuleMock } from './module-mocks';

interface Part {
  mock: ModuleMock;
  factory?: Factory;
  automocked?: string[];
  placeholders: Node[];
}

/** v2 modules that hold no more than their v1 counterparts did. */
const UNSHARED = /^(client\/stdio|server-legacy\/sse)$|\/validators\//;

/** Whether the factory is no more than the properties that it returns. */
const isFlat = (factory: Factory): boolean =>
  setUpOf(factory).length === 0 && factory.loads.length <= Number(!!factory.passesOn);

/** Whether a factory can become part of another: by its properties, or as a function that is called in place. */
function canJoin({ factory }: Part, host: Factory | undefined): boolean {
  if (!factory) return true;
  const hostNames = new Set(host ? descendantsOf(host.fn).flatMap(node => declaredName(host.fn, node) ?? []) : []);
  const isCaptured = (node: Node): boolean =>
    node.type === 'Identifier' && 'binding' in node && hostNames.has(node.name) && !declaredName(factory.fn, node);
  const isSelfContained = isFlat(factory) || (!factory.passesOn && factory.fn.params.length === 0 && !factory.fn.async);
  return isSelfContained && !descendantsOf(factory.fn).some(isCaptured);
}

function declaredName(fn: Node, node: Node): string | undefined {
  const binding = node.type === 'Identifier' ? bindingOf(node) : undefined;
  return binding && contains(fn, binding.scope) ? binding.name : undefined;
}

function propertiesOf(
  edit: Editor,
  { factory, automocked = [], placeholders }: Part,
  indent: string,
  isHost: boolean,
): string[] {
  if (!factory) return automocked;
  const { fn, result, passesOn } = factory;
  if (!isHost && !isFlat(factory)) return [`...(${liftedText(edit, fn, indent)})()`];
  if (result.type !== 'ObjectExpression') return [`...${liftedText(edit, result, indent)}`];
  return result.properties
    .filter(property => !placeholders.includes(property) && (isHost || property !== passesOn))
    .map(property => {
      const comments = edit.file.startsLine(property) ? edit.file.commentsAbove(property) : [];
      return [...comments, property].map(node => liftedText(edit, node, indent)).join(`\n${indent}`);
    });
}

/** The spread of the real module. A vitest factory gets its loader as a parameter, and has to await it. */
function realExports(edit: Editor, mock: ModuleMock, loader: string): string {
  const type = moduleTypeArgument(edit, mock);
  if (mock.runner === 'jest') return `...jest.requireActual${type}(${edit.string(mock.specifier)})`;
  return `...(await ${loader}${type}())`;
}

function takeLoader(edit: Editor, { fn }: Factory, loader: string): void {
  if (fn.params.length === 0) edit.insertAt(edit.file.text.indexOf('(', startOf(fn)) + 1, loader);
  if (!fn.async) edit.wrap(fn, 'async ');
}

function write(edit: Editor, host: Part, parts: Part[]): void {
  const { file, style } = edit;
  const { mock, factory } = host;
  const result = factory?.result;
  const indent = file.indentOf(result ?? mock.call);
  const inner = indent + style.indent;
  const loader = bindingOf(factory?.fn.params[0])?.name ?? 'importOriginal';
  const isLaidOver = !factory?.passesOn && !UNSHARED.test(mock.entry);
  const ordered = [host, ...parts.filter(part => part !== host)];
  moveSource(edit, mock);
  if (!isLaidOver && parts.length === 1 && host.placeholders.length === 0) return;

  const items = ordered.flatMap(part => propertiesOf(edit, part, inner, part === host));
  if (isLaidOver) items.unshift(realExports(edit, mock, loader));
  const written = items.join();
  // The comments that no property took along.
  const sources = ordered.flatMap(part => (part === host ? (result ?? []) : statementOf(part.mock.call)));
  const comments = sources.flatMap(source => file.commentsIn(source)).map(comment => liftedText(edit, comment, inner));
  const lines = items.map((item, i) => item + (i < items.length - 1 ? ',' : style.trailingComma));
  const object = printBlock([...comments.filter(comment => !written.includes(comment)), ...lines], indent, style);

  if (!factory || !result) {
    const head = mock.runner === 'jest' ? '()' : `async (${loader})`;
    edit.insertAt(endOf(mock.call.arguments[0]!), `, ${head} => (${object})`);
  } else {
    const needsParentheses = factory.fn.body === result;
    edit.overwrite(startOf(result), endOf(result), needsParentheses ? `(${object})` : object);
    if (isLaidOver && mock.runner !== 'jest') takeLoader(edit, factory, loader);
  }
  for (const part of ordered.slice(1)) removeMock(edit, part.mock);
}

function removeMock(edit: Editor, { call }: ModuleMock): void {
  const { file } = edit;
  const statement = statementOf(call);
  const isAlone = file.startsLine(statement) && file.lineEnd(endOf(statement)) === endOf(statement);
  if (isAlone) edit.removeLines(file.lineStart(startOf(statement)), endOf(statement));
  else edit.overwrite(startOf(statement), endOf(statement), '');
}

/** The edit that merges the mocks, or nothing if they cannot be. */
export function planMerge(analysis: Analysis, edit: Editor, mocks: ModuleMock[]): (() => void) | undefined {
  const [first, ...others] = mocks as [ModuleMock, ...ModuleMock[]];
  const standsAlone = ({ call }: ModuleMock): boolean => parentOf(call) === statementOf(call);
  if (others.length > 0 && !mocks.every(standsAlone)) return undefined;
  const isSpy = ({ call }: ModuleMock): boolean =>
    call.arguments[1]?.type === 'ObjectExpression' && first.runner !== 'jest';
  const isWhole = first.entry.endsWith('stdio') || !hidesOtherNames(analysis, edit, mocks);
  if (mocks.every(isSpy) || (mocks.every(isAutomock) && isWhole)) {
    return () => {
      moveSource(edit, first);
      for (const mock of others) edit.removeStatement(statementOf(mock.call));
    };
  }

  const parts = mocks.map((mock): Part => {
    const factory = factoryOf(mock);
    if (factory) return { mock, factory, placeholders: placeholderSchemasOf(analysis, edit, factory) };
    return {
      mock,
      automocked: isAutomock(mock) ? automockedExports(analysis, edit, mock) : undefined,
      placeholders: [],
    };
  });
  if (parts.some(({ factory, automocked }) => !factory && !automocked)) return undefined;
  const host = parts
    .toSorted((a, b) => Number(!a.factory) - Number(!b.factory))
    .find(
      candidate =>
        parts.every(part => part === candidate || canJoin(part, candidate.factory)) && isGoodHost(candidate, parts),
    );
  if (!host) return undefined;

  return () => {
    for (const { mock, factory, placeholders } of parts) {
      renameKeys(edit, mock, factory?.exports?.properties ?? []);
      const byParameter = factory?.loads.filter(load => 'arguments' in load && load.arguments.length === 0) ?? [];
      for (const load of byParameter) renameReads(edit, mock, load);
      replacePlaceholderTexts(edit, placeholders);
    }
    const isEmptied = ({ factory, placeholders }: Part): boolean =>
      placeholders.length > 0 && placeholders.length === factory?.exports?.properties.length && isFlat(factory);
    if (parts.every(isEmptied)) for (const { call } of mocks) edit.removeStatement(statementOf(call));
    else write(edit, host, parts);
  };
}

/** A factory with statements of its own reads best as the one that stays. */
function isGoodHost({ factory }: Part, parts: Part[]): boolean {
  const hasStatements = (each?: Factory): boolean => each !== undefined && !isFlat(each);
  return hasStatements(factory) || !parts.some(part => hasStatements(part.factory));
}
