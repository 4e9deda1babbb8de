import type { SyntaxTree } from '../syntax-tree';

/** What a project's settings for its formatter and linter say about one file. */
export interface FormatSettings {
  width?: number;
  tabWidth?: number;
  /** Prettier or Biome lays the file out. */
  isFormatted?: boolean;
  /** Whether the last of arguments or parameters that each have a line is followed by a comma. */
  hasArgumentComma?: boolean;
  /** Whether a lone parameter of an arrow function has parentheses. */
  hasArrowParens?: boolean;
  sortsImports?: boolean;
  /** Types have to be imported in a statement of their own. */
  separatesTypes?: boolean;
}

export interface Layout extends FormatSettings {
  /** Infinite for a file that keeps to no limit. */
  width: number;
  tabWidth: number;
}

const USUAL_WIDTHS = [80, 100, 120];
/** A shorter file may fit a narrow width by chance. */
const LINES_TO_SHOW_WIDTH = 60;
const STRINGS_AND_COMMENTS = /(["'`])(?:\\.|(?!\1).)*\1|\/\/.*|\/\*.*?\*\/|^\s*\/?\*.*/g;

/** A comment that speaks of one line, which therefore has to stay as it is and where it is. */
export const LINE_DIRECTIVE = /-(next-)?line\b|@ts-(expect-error|ignore)|-ignore\b|ignore next|\(mcp-v2\//;

/** Where the settings are silent, the file's own lines decide. */
export function detectLayout({ text }: SyntaxTree, settings: FormatSettings): Layout {
  const tabWidth = settings.tabWidth ?? 2;
  const shows = (yes: RegExp, no: RegExp): boolean | undefined => {
    const lead = (text.match(yes)?.length ?? 0) - (text.match(no)?.length ?? 0);
    return lead === 0 ? undefined : lead > 0;
  };
  return {
    ...settings,
    tabWidth,
    width: settings.width ?? widthShownBy(text, tabWidth),
    hasArgumentComma: shows(/,\n\s*\)/g, /[^\s(,]\n\s*\)/g) ?? settings.hasArgumentComma ?? true,
    hasArrowParens: shows(/\(\w+\) =>/g, /(?:[(,=]|async) ?\w+ =>/g) ?? settings.hasArrowParens,
  };
}

export function columnsOf(line: string, tabWidth: number): number {
  let tabs = 0;
  while (line[tabs] === '\t') tabs++;
  return line.length + tabs * (tabWidth - 1);
}

/** Only such a line shows what width its author accepts. Any other may be long for a string that cannot be split. */
export const holdsList = (line: string): boolean => /, *\S/.test(line.replace(STRINGS_AND_COMMENTS, ''));

function widthShownBy(text: string, tabWidth: number): number {
  const lines = text.split('\n');
  const least = USUAL_WIDTHS.at(lines.length < LINES_TO_SHOW_WIDTH ? -1 : 0)!;
  const widest = lines.reduce((most, line) => {
    const columns = columnsOf(line, tabWidth);
    return columns > most && holdsList(line) ? columns : most;
  }, least);
  return USUAL_WIDTHS.find(width => widest <= width) ?? Infinity;
}
