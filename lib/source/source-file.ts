import type * as t from '@babel/types';
import { getOrCreate } from '../collections';
import { parentOf, startOf, type Node } from './ast';
import type { Binding } from './bindings';
import { linkBindings, type Linked } from './link-bindings';
import { readTree, type Tree } from './read-tree';
import { detectStyle, type Style } from './style';
import { SyntaxTree } from './syntax-tree';

/** One version of one file, with its bindings. Its text has no BOM and ends its lines with LF. */
export class SourceFile extends SyntaxTree {
  /** Results of `perFile` functions. */
  readonly facts = new Map<unknown, unknown>();
  private cachedLinked?: Linked;

  /** Throws a SourceError if the text cannot be read as code. One that is known to parse can wait until it is needed. */
  constructor(
    path: string,
    text: string,
    when: 'now' | 'on demand' | Tree = 'now',
    private cachedStyle?: Style,
  ) {
    const tree = when === 'now' ? readTree(path, text) : when === 'on demand' ? undefined : when;
    super(path, text, tree);
    if (tree) this.link(tree);
  }

  /** Takes over the nodes of `syntax`. The style is the author's, so that no edit passes for a habit. */
  static of(syntax: SyntaxTree, style: Style): SourceFile {
    return new SourceFile(syntax.path, syntax.text, syntax.release(), style);
  }

  protected override read(): Tree {
    return this.link(super.read());
  }

  override release(): Tree {
    const tree = super.release();
    this.cachedLinked = undefined;
    this.facts.clear();
    return tree;
  }

  private link(tree: Tree): Tree {
    Object.assign(tree.program, { file: this });
    this.cachedLinked = linkBindings(tree);
    return tree;
  }

  private get linked(): Linked {
    void this.tree;
    return this.cachedLinked!;
  }

  get style(): Style {
    return (this.cachedStyle ??= detectStyle(this));
  }

  get bindings(): Binding[] {
    return this.linked.bindings;
  }

  bindingsNamed(name: string): Binding[] {
    return this.linked.byName.get(name) ?? [];
  }

  /** Whether the file declares or uses a variable of this name, in any scope. */
  hasName(name: string): boolean {
    return this.linked.byName.has(name) || this.globals.has(name);
  }

  /** Names that are used and not declared. */
  get globals(): Set<string> {
    return this.linked.globals;
  }
}

/** Makes a function of a file compute once for each version. */
export function perFile<T>(compute: (file: SourceFile) => T): (file: SourceFile) => T {
  return file => (file.facts.get(compute) ?? getOrCreate(file.facts, compute, () => compute(file))) as T;
}

export function fileOf(node: Node): SourceFile {
  let top = node;
  for (let parent = parentOf(top); parent; parent = parentOf(top)) top = parent;
  return (top as t.Program & { file: SourceFile }).file;
}

export const textOf = (node: Node): string => fileOf(node).textOf(node);
export const lineOf = (node: Node): number => fileOf(node).lineAt(startOf(node));
export const isMultiline = (node: Node): boolean => fileOf(node).spansLines(node);
