import { detectImportOrder, type ImportOrder } from './import-order';
import { detectLayout, type FormatSettings, type Layout } from './layout/layout';
import type { SourceFile } from './source-file';

/** How a file is laid out and sorted. It is taken once, as its author left it, so that no edit passes for a habit. */
export interface Conventions extends Layout, ImportOrder {}

export function detectConventions(file: SourceFile, settings: FormatSettings = {}): Conventions {
  return { ...detectLayout(file, settings), ...detectImportOrder(file, settings) };
}
