import type * as t from '@babel/types';
import { parentOf, type Node } from './ast';
import { detectStyle, type Style } from './style';
import { SyntaxTree } from './syntax-tree';

/** One version of one file, parsed. Its text has no BOM and ends its lines with LF. */
export class SourceFile extends SyntaxTree {
  private cachedStyle?: Style;

  get style(): Style {
    return (this.cachedStyle ??= detectStyle(this));
  }
}

export function fileOf(node: Node): SourceFile {
  let top = node;
  for (let parent = parentOf(top); parent; parent = parentOf(top)) top = parent;
  return (top as t.Program & { file: SourceFile }).file;
}

export const textOf = (node: Node): string => fileOf(node).textOf(node);
export const lineOf = (node: Node | t.Comment): number => node.loc?.start.line ?? 1;
export const isMultiline = (node: Node): boolean => node.loc?.start.line !== node.loc?.end.line;
