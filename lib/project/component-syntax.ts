// Where the code is in a Vue, Svelte or Astro file.

export interface Script {
  /** Offsets of its code, from the start of the first line that has some. */
  start: number;
  end: number;
  /** What all of its lines start with. */
  indent: string;
  language: string;
  /** The markup can use its imports. */
  feedsMarkup: boolean;
}

const FRONTMATTER = /^(?<open>\s*---[ \t]*\n)(?<code>[^]*?)(?<=\n)---/;
const ATTRIBUTES = /(?:\s(?:"[^"]*"|'[^']*'|[^'">])*)?/.source;
/** Comments, styles and the page's head come first, so that a script within them is not taken for the component's. */
const BLOCK = `<!--[^]*?-->|<(style|svelte:head)\\b[^]*?</\\1>|(?<open><script${ATTRIBUTES}(?<!/)>)(?<code>[^]*?)</script\\s*>`;
const NOT_CODE = /\stype=(?!["']?(module|text\/(java|type)script))|\slang=(?!["']?([jt]sx?|typescript)\b)/;
const VUE_DIRECTIVE = /(\s(?:v-|[:@#])[^\s=]*=["'])((?<=")[^"]*|[^']*)/;

function blocksOf(file: string, text: string): RegExpExecArray[] {
  const frontmatter = file.endsWith('.astro') ? FRONTMATTER.exec(text) : null;
  const pattern = Object.assign(new RegExp(BLOCK, 'g'), { lastIndex: frontmatter?.[0].length ?? 0 });
  return [...(frontmatter ? [frontmatter] : []), ...text.matchAll(pattern)];
}

export function scriptsOf(file: string, text: string): Script[] {
  const isAstro = file.endsWith('.astro');
  const blocks = blocksOf(file, text);
  // Without `<script setup>`, a Vue template sees only what the component's options hand to it.
  const isSealed = file.endsWith('.vue') && !blocks.some(({ groups }) => /\ssetup\b/.test(groups?.open ?? ''));
  return blocks.flatMap(({ index, groups: { open = '', code = '' } = {} }) => {
    if (code.trim() === '' || NOT_CODE.test(open)) return [];
    const start = index + open.length + (/^\s*\n/.exec(code)?.[0].length ?? 0);
    const end = index + open.length + code.trimEnd().length;
    const indents = text.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [];
    const [first = ''] = indents;
    const language = /\slang=["']?(\w+)/.exec(open)?.[1]?.replace('typescript', 'ts') ?? (isAstro ? 'ts' : 'js');
    const indent = indents.every(each => each.startsWith(first)) ? first : '';
    return [{ start, end, indent, language, feedsMarkup: isAstro ? !open.startsWith('<') : !isSealed }];
  });
}

/** The text with `change` applied to the code in its markup: between braces, and in Vue's directives. */
export function inExpressions(file: string, text: string, change: (expression: string) => string): string {
  // The split gives markup, a directive's name and its value in turn.
  const inMarkup = (markup: string): string =>
    (file.endsWith('.vue') ? markup.split(VUE_DIRECTIVE) : [markup])
      .map((piece, i) => (i % 3 === 0 ? inBraces(piece, change) : i % 3 === 2 ? change(piece) : piece))
      .join('');
  let [result, end] = ['', 0];
  for (const { index, 0: block } of blocksOf(file, text)) {
    result += inMarkup(text.slice(end, index)) + (block.startsWith('<svelte:head') ? inMarkup(block) : block);
    end = index + block.length;
  }
  return result + inMarkup(text.slice(end));
}

function inBraces(markup: string, change: (expression: string) => string): string {
  let depth = 0;
  return markup.replace(/[{}]|[^{}]+/g, piece => {
    if (piece !== '{' && piece !== '}') return depth > 0 ? change(piece) : piece;
    depth = Math.max(0, depth + (piece === '{' ? 1 : -1));
    return piece;
  });
}
