// The declarations of the v2 packages name `ErrorOptions`, which TypeScript has from ES2022 on.
import { findTsconfig } from 'get-tsconfig';
import type { Edits } from './edits';
import { lineAt } from './manifest';
import type { Package } from './packages';
import { BUILD_SETTINGS } from './rule';
import { readTsconfig } from './tsconfig';

const HAS_ERROR_OPTIONS = /^es(next|202[2-9]|20[3-9]\d)(\.error)?$/i;
const OBSTACLE = "This checks the v2 packages' declarations, which need ErrorOptions from ES2022.";

export function reportOldLib(edits: Edits, pkg: Package): void {
  const scripts = edits.packages.lineageOf(pkg).flatMap(({ json }) => Object.values(json.scripts ?? {}));
  if (!scripts.some(script => /\btsc\b(?![^&|;]*--skipLibCheck)/.test(script))) return;
  const file = findTsconfig(pkg.directory);
  const config = file === undefined ? undefined : readTsconfig(file);
  if (!file || !config || config.isPartial) return;

  const { skipLibCheck, noCheck, target = 'esnext', lib = [target] } = config.compilerOptions ?? {};
  if (skipLibCheck || noCheck || lib.some(name => HAS_ERROR_OPTIONS.test(name))) return;
  const text = edits.textOf(file);
  const setting = /^[ \t]*"lib"/m.exec(text) ?? /^[ \t]*"target"/m.exec(text);
  edits.report(BUILD_SETTINGS, { file, line: lineAt(text, setting?.index ?? 0) }, OBSTACLE, 'lib');
}
