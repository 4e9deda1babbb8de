import type * as t from '@babel/types';
import type { Conventions } from './conventions';
import type { SourceFile } from './source-file';
import type { Style } from './style';

/** What is kept of a file before an edit, so that its imports can be put in order afterwards. */
export interface EarlierImports {
  /** By their text. Their offsets no longer hold. */
  statements: Map<string, t.ImportDeclaration>;
  usedNames: Set<string>;
  style: Style;
  conventions: Conventions;
}

export function earlierImportsOf(file: SourceFile, conventions: Conventions): EarlierImports {
  const usedNames = new Set<string>();
  for (const { name, references } of file.bindings) if (references.length > 0) usedNames.add(name);
  const statements = new Map(file.find('ImportDeclaration').map(node => [file.textOf(node), node]));
  return { statements, usedNames, style: file.style, conventions };
}
