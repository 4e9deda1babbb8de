// Which zod a specifier or a schema belongs to.
import { intersects, validRange } from 'semver';
import { flatMap, unique } from '../../collections';
import type { Value } from '../../flow/values';
import type { Package } from '../../manifest/packages';
import { dependencyRelease, versionInUse } from '../../manifest/versions';
import { packageOf, type Analysis } from '../../mcp/analysis';
import { isThirdParty } from '../../mcp/flow/model';
import { moduleReferencesOf } from '../../sdk/module-references';
import { isZodSpecifier, packageNameOf } from '../../sdk/specifier';
import type { Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { fieldsOf, isFromType } from './shapes';

export type Major = 3 | 4;

export interface Origin {
  major: Major;
  /** The package whose zod made the schema. Absent where no manifest of the project decides that. */
  pkg?: Package;
  /** The library that made it. */
  library?: string;
}

export function zodVersionOf(analysis: Analysis, pkg: Package | undefined): string | undefined {
  return pkg && versionInUse(analysis.project.packages, pkg, 'zod');
}

/** Where nothing says which zod a package has, it is the one that a fresh install gives. */
export function majorOf(analysis: Analysis, specifier: string, pkg: Package | undefined): Major {
  const written = /\/v([34])\b/.exec(specifier) ?? /zod@[v^~]?([34])/.exec(specifier);
  return Number(written?.[1] ?? parseInt(zodVersionOf(analysis, pkg) ?? '4')) >= 4 ? 4 : 3;
}

export const zodImportsOf = (file: SourceFile): { specifier: string; source?: Node }[] =>
  moduleReferencesOf(file).filter(({ specifier }) => isZodSpecifier(specifier));

/** Whose zod made a schema or shape that is seen at `user`. Nothing if it is not of zod. */
function originOf(analysis: Analysis, value: Value, user: Node): Origin | undefined {
  if (value.kind === 'zod') {
    const pkg = packageOf(analysis, value.home);
    return { major: majorOf(analysis, value.module, pkg), pkg: value.module.startsWith('zod') ? pkg : undefined };
  }
  if ((value.kind !== 'import' && value.kind !== 'foreign') || !isThirdParty(value.module)) return undefined;
  const [pkg, library] = [packageOf(analysis, user), packageNameOf(value.module) ?? value.module];
  const release = pkg && dependencyRelease(analysis.project.packages, pkg, library);
  const ownRange = release?.dependencies.zod;
  if (ownRange && validRange(ownRange)) return { major: intersects(ownRange, '>=4') ? 4 : 3, library };
  if (release && !ownRange && !release.peerDependencies.zod) return undefined;
  return { major: majorOf(analysis, 'zod', pkg), pkg, library };
}

export const isZod3 = (analysis: Analysis, value: Value): boolean =>
  value.kind === 'zod' && majorOf(analysis, value.module, packageOf(analysis, value.home)) === 3;

/** Whose zod made these schemas, or the fields of these shapes. A type counts only where no code can be seen. */
export function originsOf(analysis: Analysis, values: Value[], user: Node): Origin[] {
  const fields = fieldsOf(analysis.flow, values);
  const made = fields.filter(field => !isFromType(field));
  return flatMap(made.length > 0 ? made : fields, field => originOf(analysis, field, user) ?? []);
}

export const majorsOf = (analysis: Analysis, values: Value[], user: Node): Major[] =>
  unique(originsOf(analysis, values, user).map(origin => origin.major));
