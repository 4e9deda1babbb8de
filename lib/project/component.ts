// A Vue, Svelte or Astro file goes through the run as the source of its scripts, and the result is put back in place.
import { unique } from '../collections';
import { inExpressions, scriptsOf, type Script } from './component-syntax';

const SCRIPT_SUFFIX = /\?script(\d+)\.[jt]sx?$/;
/** Stands between two scripts that share their names. */
const BETWEEN = '/* </script> */';
/** A last line uses the imports that the markup uses, so that they stay and take their new names. */
const MARKUP_USES = /^void \[([^\]]*)\];?\n(?![^]*^void \[)/m;
const IMPORT_CLAUSE = /\bimport\s([^'"]*?)\bfrom\s*['"]/g;
const DOTTED_NAME = /[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_$][\w$]*)*/.source;
const USE = new RegExp(`(?<![\\w$'"\`]|[^.]\\.)(?:${DOTTED_NAME} +instanceof +)?${DOTTED_NAME}`, 'g');

/** `App.vue` for `App.vue?script0.ts`. Any other path stays. */
export const fileOnDisk = (path: string): string => path.replace(SCRIPT_SUFFIX, '');

export const scriptPathOf = (file: string, index: number, extension: string): string =>
  `${file}?script${index}${extension}`;

/** Each of its sources is the scripts that share one scope. `text` has LF line ends. */
export class Component {
  private readonly scopes: Script[][];

  constructor(
    private readonly file: string,
    readonly text: string,
  ) {
    const scripts = scriptsOf(file, text);
    // An Astro script is a module of its own. The two that Vue and Svelte allow see each other's imports.
    this.scopes = file.endsWith('.astro') ? scripts.map(script => [script]) : scripts.length > 0 ? [scripts] : [];
  }

  get paths(): string[] {
    return this.scopes.map((scripts, i) => {
      const languages = scripts.map(({ language }) => language);
      return scriptPathOf(this.file, i, `.${['tsx', 'ts'].find(each => languages.includes(each)) ?? 'js'}`);
    });
  }

  sourceAt(path: string): string {
    const code = this.scriptsAt(path)
      .map(script => this.codeOf(script))
      .join(`\n\n${BETWEEN}\n\n`);
    const uses = this.markupUsesAt(path);
    // A comment at the very end is a TODO or a waiver about the markup, so it stays directly above.
    const gap = /^[ \t]*\/\//.test(code.slice(code.lastIndexOf('\n') + 1)) ? '\n' : '\n\n';
    return uses.length > 0 ? `${code}${gap}void [${uses.join(', ')}]${/;$/m.test(code) ? ';' : ''}\n` : `${code}\n`;
  }

  /** The component with `source` in place of `sourceAt(path)`. */
  with(path: string, source: string): Component {
    const [scripts, uses] = [this.scriptsAt(path), this.markupUsesAt(path)];
    const newUses = (uses.length > 0 && MARKUP_USES.exec(source)?.[1]?.match(/[^\s,][^,]*/g)) || [];
    const parts = (uses.length > 0 ? source.replace(MARKUP_USES, '') : source).split(BETWEEN);
    if (parts.length !== scripts.length || newUses.length !== uses.length)
      throw new Error(`The migrated scripts of ${this.file} do not fit its markup. Leave it out with --ignore.`);

    const text = scripts.reduceRight(
      (whole, { start, end, indent }, i) =>
        whole.slice(0, start) + withoutBlankEdges(parts[i] ?? '').replace(/^(?=.*\S)/gm, indent) + whole.slice(end),
      this.text,
    );
    const renamed = (code: string): string => code.replace(USE, use => asOperand(newUses[uses.indexOf(use)] ?? use));
    return new Component(this.file, inExpressions(this.file, text, renamed));
  }

  /** The line of the component for a line of `source`, which this component was made `with`. */
  lineOf(path: string, source: string, line: number): number {
    const above = source.split('\n').slice(0, line).join('\n').split(BETWEEN);
    const script = this.scriptsAt(path)[above.length - 1];
    const countLines = (text: string): number => text.split('\n').length;
    return countLines(this.text.slice(0, script?.start)) + countLines((above.at(-1) ?? '').trimStart()) - 1;
  }

  private scriptsAt(path: string): Script[] {
    return this.scopes[Number(SCRIPT_SUFFIX.exec(path)?.[1])] ?? [];
  }

  private codeOf({ start, end, indent }: Script): string {
    return this.text.slice(start, end).replace(new RegExp(`^${indent}(?=.*\\S)`, 'gm'), '');
  }

  private markupUsesAt(path: string): string[] {
    const code = this.scriptsAt(path)
      .filter(({ feedsMarkup }) => feedsMarkup)
      .map(script => this.codeOf(script));
    const clauses = [...code.join('\n').matchAll(IMPORT_CLAUSE)].map(([, clause = '']) => clause);
    const imported = new Set(clauses.flatMap(clause => clause.match(/[\w$]+(?=\s*(,|\}|$))/g) ?? []));
    const isOfImport = (use: string): boolean => use.split(' ').some(name => imported.has(name.replace(/[?.].*/, '')));
    const uses: string[] = [];
    inExpressions(this.file, this.text, expression => {
      uses.push(...(expression.match(USE) ?? []).filter(isOfImport));
      return expression;
    });
    return unique(uses);
  }
}

const asOperand = (code: string): string => (/^[^(].*\|\|/s.test(code) ? `(${code.trim()})` : code.trim());

const withoutBlankEdges = (code: string): string => code.replace(/^\s*\n/, '').trimEnd();
