import type * as t from '@babel/types';
import { groupBy } from '../collections';
import type { Node } from './ast';
import type { Binding } from './bindings';
import { indexTree } from './index-tree';
import { linkBindings } from './link-bindings';
import { asSourceError, parseSource } from './parse';

export interface Parsed {
  program: t.Program;
  comments: t.Comment[];
  bindings: Binding[];
  globals: Set<string>;
  byType: Map<string, Node[]>;
  byName: Map<string, Binding[]>;
}

/** Throws a SourceError. The program keeps `file`, for `fileOf`. */
export function readTree(file: { path: string; text: string }): Parsed {
  try {
    const ast = parseSource(file.path, file.text);
    const program = Object.assign(ast.program, { file });
    const { byType, names } = indexTree(program);
    const { bindings, globals } = linkBindings(program, names);
    const byName = groupBy(bindings, ({ name }) => name);
    return { program, comments: ast.comments ?? [], bindings, globals, byType, byName };
  } catch (error) {
    throw asSourceError(error);
  }
}
