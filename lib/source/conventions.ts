import { detectImportOrder, type ImportOrder } from './import-order';
import { detectLayout, type FormatSettings, type Layout } from './layout/layout';
import type { SourceFile } from './source-file';

/** How a file is laid out and sorted. It is taken once, as its author left it, so that no edit passes for a habit. */
export interface Conventions extends Layout, ImportOrder {}

export function detectConventions(file: SourceFile, settings: FormatSettings = {}): Conventions {
  return { ...detectLayout(file, settings), ...detectImportOrder(file, settings) };
}

const adopted = new WeakMap<SourceFile, Conventions>();

/** Makes them those of this version of the file. */
export function adoptConventions(file: SourceFile, conventions: Conventions): Conventions {
  adopted.set(file, conventions);
  return conventions;
}

export function conventionsOf(file: SourceFile): Conventions {
  return adopted.get(file) ?? adoptConventions(file, detectConventions(file));
}
