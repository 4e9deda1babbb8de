import { posix } from 'node:path';
import { createFilesMatcher } from 'get-tsconfig';
import { isWithin, parentOf, upwards } from '../project/paths';
import type { Package } from './packages';
import { readTsconfig } from './tsconfig';

/** Gives the file that `tsc` writes for a source of the package. Nothing where no script builds with `tsc`. */
export function tscOutputs(pkg: Package, sources: string[]): (source: string) => string | undefined {
  const scripts = [pkg.json.scripts?.build, ...Object.values(pkg.json.scripts ?? {})].join('\n');
  const builds = [...scripts.matchAll(/\btsc\b([^&|;\n]*)/g)].map(([, flags = '']) => flags);
  const flags = builds.find(each => !/--(noEmit|emitDeclarationOnly)/.test(each));
  const project = /(?:-p|--project|-b|--build)\s+([^\s-]\S*)/.exec(flags ?? '')?.[1] ?? '.';
  const path = posix.join(pkg.directory, project, project.endsWith('.json') ? '' : 'tsconfig.json');
  const config = flags === undefined ? undefined : readTsconfig(path);
  const { outDir, rootDir, composite, noEmit, emitDeclarationOnly } = config?.compilerOptions ?? {};
  const mayInheritOutDir = config?.isPartial && outDir === undefined;
  if (!config || noEmit || emitDeclarationOnly || mayInheritOutDir) return () => undefined;

  const base = parentOf(path);
  const inputs = sources.filter(file => !/\.d\.[cm]?ts$/.test(file)).filter(createFilesMatcher({ path, config }));
  const common = upwards(parentOf(inputs[0] ?? path)).find(folder => inputs.every(file => isWithin(file, folder)));
  const root = rootDir !== undefined || composite ? posix.join(base, rootDir ?? '') : (common ?? base);
  return source => {
    const built = outDir === undefined ? source : posix.join(base, outDir, posix.relative(root, source));
    return isWithin(source, root) ? built.replace(/\.([cm]?)tsx?$/, '.$1js') : undefined;
  };
}
