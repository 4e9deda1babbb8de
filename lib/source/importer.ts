import { endOf, literalText, parentOf, startOf, type Node } from './ast';
import type { Editor } from './editor';
import { importListsOf, loadedSource, printListedName, type ImportList } from './import-list';
import { printBraces } from './print';

interface Wanted {
  specifier: string;
  name: string;
  local: string;
  isType: boolean;
}

/** Gives an edit the name of something in another module, and adds the import when the edits are done. */
export class Importer {
  private readonly wanted = new Map<string, Wanted>();
  private readonly lists: ImportList[];

  constructor(
    private readonly editor: Editor,
    private readonly form: 'import' | 'require',
    /** New imports of packages go below the last one that this accepts. */
    private readonly isRelated: (specifier: string) => boolean,
  ) {
    this.lists = importListsOf(editor.file).filter(
      list => list.form === form && parentOf(list.statement)?.type === 'Program',
    );
  }

  name(specifier: string, name: string, isType = false): string {
    const imported = this.lists
      .filter(list => list.specifier === specifier)
      .flatMap(list =>
        list.names.filter(listed => listed.imported === name && (isType || !(list.isType || listed.isType))),
      )
      .find(({ local }) => local && this.isNeverShadowed(local.name));
    if (imported?.local) return imported.local.name;

    const key = `${specifier} ${name}`;
    const alias = /^[a-z]/.test(name) ? `mcp${name[0]?.toUpperCase()}${name.slice(1)}` : `Mcp${name}`;
    const wanted = this.wanted.get(key) ?? { specifier, name, local: this.editor.freeName(name, alias), isType };
    this.wanted.set(key, { ...wanted, isType: wanted.isType && isType });
    return wanted.local;
  }

  private isNeverShadowed(name: string): boolean {
    return this.editor.file.bindingsNamed(name).length === 1;
  }

  /** Call once, after the other edits. */
  write(): void {
    const { editor, form } = this;
    const all = [...this.wanted.values()];
    const added: { specifier: string; text: string }[] = [];
    for (const specifier of new Set(all.map(wanted => wanted.specifier))) {
      const names = all.filter(wanted => wanted.specifier === specifier);
      const onlyTypes = names.every(({ isType }) => isType);
      const hosts = this.lists.filter(list => list.specifier === specifier && list.names.length > 0);
      const host = hosts.find(list => list.isType === onlyTypes) ?? hosts.find(list => !list.isType);
      const inTypeList = host ? host.isType : onlyTypes;
      const items = names.map(({ name, local, isType }) => printListedName(form, name, local, isType && !inTypeList));
      const last = host?.names.at(-1);
      if (last) editor.appendItems(last.node, items);
      else added.push({ specifier, text: this.printStatement(specifier, items, onlyTypes) });
    }
    for (const isLocal of [false, true]) {
      const texts = added.filter(({ specifier }) => specifier.startsWith('.') === isLocal).map(({ text }) => text);
      if (texts.length > 0) this.insert(texts.join('\n'), isLocal);
    }
  }

  private printStatement(specifier: string, items: string[], isType: boolean): string {
    const { style } = this.editor;
    const [names, source] = [printBraces(items, style), this.editor.string(specifier)];
    if (this.form === 'require') return `const ${names} = require(${source})${style.semicolon}`;
    return `import ${isType ? 'type ' : ''}${names} from ${source}${style.semicolon}`;
  }

  private insert(statements: string, isLocal: boolean): void {
    const { editor } = this;
    const { file } = editor;
    const { body, directives, interpreter } = file.program;
    const firstRequire = body.findIndex(statement => specifierOf(statement) !== undefined);
    // A `require` has to run before its use, so it joins the first run of them.
    const runEnd = body.findIndex((statement, i) => i > firstRequire && specifierOf(statement) === undefined);
    const imports = (this.form === 'require' || isLocal) && runEnd !== -1 ? body.slice(0, runEnd) : body;
    const loading = imports.filter(statement => specifierOf(statement) !== undefined);
    const after =
      loading.findLast(statement => !isLocal && this.isRelated(specifierOf(statement) ?? '')) ?? loading.at(-1);
    if (after) {
      const rest = file.text.slice(endOf(after), file.lineEnd(endOf(after)));
      return editor.insertAt(endOf(after) + (/^\s*\/\//.test(rest) ? rest.length : 0), `\n${statements}`);
    }
    const prologue = directives.at(-1) ?? interpreter;
    if (prologue) return editor.insertAt(file.lineEnd(endOf(prologue)), `\n${statements}`);
    const first = body[0] ?? file.program;
    editor.insertAt(file.lineStart(startOf(file.commentsAbove(first)[0] ?? first)), `${statements}\n\n`);
  }
}

/** The module that a top-level `import` or `const a = require(...)` loads, also inside an interop call. */
function specifierOf(statement: Node): string | undefined {
  if (statement.type === 'ImportDeclaration') return statement.source.value;
  const init = statement.type === 'VariableDeclaration' ? statement.declarations[0]?.init : undefined;
  if (init?.type !== 'CallExpression') return undefined;
  return literalText(loadedSource(init) ?? (init.arguments[0] && loadedSource(init.arguments[0])));
}
