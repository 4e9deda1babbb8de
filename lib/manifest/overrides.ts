import { childOf } from '../project/paths';
import type { Place } from './catalogs';
import type { Edits } from './edits';
import { has } from './workspace';

/** Each package manager spells "this library, but only under that one" in its own way. Bun has no way. */
export type Dialect = 'npm' | 'pnpm' | 'yarn' | 'yarn-berry' | 'bun';

export interface OverrideTable extends Place {
  dialect: Dialect;
}

/** An override that holds for the whole install. */
export interface Pin extends Place {
  table: OverrideTable;
}

/** The tables that force versions on an install. Only those at its root count. */
export function overrideTablesIn(edits: Edits, root: string): OverrideTable[] {
  const file = childOf(root, 'package.json');
  const tables: OverrideTable[] = [];
  if (edits.packages.ownerOf(file)?.file === file) {
    const manager = edits.open(file).getString(['packageManager']) ?? '';
    const isBun = manager.startsWith('bun@') || has(root, 'bun.lock') || has(root, 'bun.lockb');
    const isPnpm = manager.startsWith('pnpm@') || has(root, 'pnpm-lock.yaml') || has(root, 'pnpm-workspace.yaml');
    const yarn = /^yarn@(?!1\.)/.test(manager) || has(root, '.yarnrc.yml') ? 'yarn-berry' : 'yarn';
    tables.push(
      { file, path: ['overrides'], dialect: isBun ? 'bun' : 'npm' },
      { file, path: ['resolutions'], dialect: isBun ? 'bun' : isPnpm ? 'pnpm' : yarn },
      { file, path: ['pnpm', 'overrides'], dialect: 'pnpm' },
    );
  }
  if (has(root, 'pnpm-workspace.yaml')) {
    tables.push({ file: childOf(root, 'pnpm-workspace.yaml'), path: ['overrides'], dialect: 'pnpm' });
  }
  return tables;
}

export function pinsOf(edits: Edits, root: string, name: string): Pin[] {
  return overrideTablesIn(edits, root).flatMap(table =>
    edits
      .open(table.file)
      .keys(table.path)
      .filter(key => key.replace(/^\*\*\//, '').replace(/(?<=.)@[^/]*$/, '') === name && !/>[a-z@]/i.test(key))
      .map(key => ({ file: table.file, path: [...table.path, key], table })),
  );
}
