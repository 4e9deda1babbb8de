// Breaks the lines that an edit has made too long. All other lines stay, short of the indentation that this gives them.
import { lastAtOrBefore } from '../../collections';
import { endOf, isBlock, isCall, isFunction, parentOf, startOf, walk, type Node } from '../ast';
import type { Style } from '../style';
import type { SyntaxTree } from '../syntax-tree';
import { wrapNewComments } from './comments';
import { chainOf, listGroupsOf, type Context, type Group } from './groups';
import { columnsOf, holdsList, LINE_DIRECTIVE, type Layout } from './layout';
import { Lines, type Line } from './lines';
import { operatorGroupsOf } from './operator-groups';

/** Imports are laid out with the other work on them. The rest has nothing to break, and is not worth a parse. */
const NOT_TO_BREAK = /^\s*(import [^(]|\/[/*]|\*|\} from )/;

/** Columns. Breaking out less, in the middle of a call's arguments, reads worse than the long line. */
const WORTH_A_LINE = 24;

/** `file` is `old` after an edit. The result takes over its nodes. */
export function fitNewLines(file: SyntaxTree, old: string, style: Style, layout: Layout): SyntaxTree {
  if (!Number.isFinite(layout.width)) return file;
  const fitted = fitCode(file, old, style, layout);
  return fitted.edited(wrapNewComments(old, fitted.text, layout));
}

function fitCode(file: SyntaxTree, old: string, style: Style, layout: Layout): SyntaxTree {
  const isLong = (line: string): boolean => columnsOf(line, layout.tabWidth) > layout.width;
  let oldLines: Set<string> | undefined;
  const isOpen = (line: string, above: string): boolean =>
    isLong(line) &&
    !NOT_TO_BREAK.test(line) &&
    !(oldLines ??= new Set(old.split('\n').filter(isLong))).has(line) &&
    !LINE_DIRECTIVE.test(`${above}\n${line}`.match(/\/[/*].*/g)?.join() ?? '') &&
    (layout.isFormatted || holdsList(line));
  const texts = file.text.split('\n');
  const open = texts.map((line, i) => isOpen(line, texts[i - 1] ?? ''));
  if (!open.includes(true)) return file;

  const context = { file, style, layout };
  const lines = new Lines(file, style.indent, layout.tabWidth, open);
  for (const line of lines) {
    while (lines.columnsOf(line) > layout.width) {
      const group = groupToBreak(context, lines, line);
      if (!group) break;
      lines.open(line, group);
    }
  }
  return lines.toTree();
}

/** The first group that does not fit. Of two that begin together, the outer one is first. */
function groupToBreak(context: Context, lines: Lines, line: Line): Group | undefined {
  const groups = groupsOn(context, line);
  return groups.find(({ end, fitsTo = end }) => {
    const later = groups.map(({ breaks }) => breaks[0]!).filter(offset => offset > fitsTo);
    return lines.columnsOf(line, Math.min(line.end, ...later)) > context.layout.width;
  });
}

function groupsOn(context: Context, line: Line): Group[] {
  const { file, layout } = context;
  const groups: Group[] = [];
  let opensHandler = false;
  walk(statementAround(file.program, line), node => {
    if (endOf(node) <= line.start || startOf(node) >= line.end) return false;
    if (node.type === 'TemplateLiteral' || node.type.startsWith('JSX')) return false;
    if (!layout.isFormatted && (isCallbackParameter(node) || isListOfWords(node))) return false;
    if (node.type === 'Identifier' || node.type === 'StringLiteral') return true;
    const own = chainOf(context, node).concat(operatorGroupsOf(context, node), listGroupsOf(context, node));
    const keepsParameters = !layout.isFormatted && isFunction(node) && isCall(parentOf(node));
    opensHandler ||= keepsParameters && startOf(node) >= line.start && endOf(node) > line.end;
    groups.push(...own.filter(({ end }) => !keepsParameters || end > startOf(node.body)));
    return true;
  });
  // Without a formatter to ask for it, one long line is no reason to indent all of a handler anew.
  const isAllowed = ({ breaks, end }: Group): boolean =>
    !opensHandler || (end <= line.end && end - breaks[0]! >= WORTH_A_LINE);
  const beginning = ({ start, breaks }: Group): number => start ?? breaks[0]!;
  return groups
    .filter(group => group.breaks[0]! > line.start && group.breaks[0]! < line.end && isAllowed(group))
    .sort((a, b) => beginning(a) - beginning(b));
}

/** The innermost statement that holds all of the line. A search from the top would cost a step for each one before it. */
function statementAround(root: Node, line: Line): Node {
  let inner: Node | undefined;
  walk(root, node => {
    if (inner || startOf(node) > line.start || endOf(node) < line.end) return false;
    if (!isBlock(node)) return true;
    const statement = node.body[lastAtOrBefore(node.body, startOf, line.start)];
    if (statement && startOf(statement) <= line.start && endOf(statement) >= line.end) inner = statement;
    return false;
  });
  return inner ? statementAround(inner, line) : root;
}

/** Without a formatter, adding a word is no reason to give each a line. */
const isListOfWords = (node: Node): boolean =>
  node.type === 'ArrayExpression' && node.elements.every(element => element?.type === 'StringLiteral');

function isCallbackParameter(node: Node): boolean {
  const parent = parentOf(node);
  return isFunction(parent) && node !== parent.body && isCall(parentOf(parent));
}
