// The casts for code that only the types of v1 let through.
import { lt } from 'semver';
import { dependencyNames } from '../../manifest/manifest';
import { V1 } from '../../manifest/sdk-packages';
import { isLeftOutByTsconfig } from '../../manifest/tsconfig';
import { versionInUse } from '../../manifest/versions';
import type { Analysis } from '../../mcp/analysis';
import { startOf, statementOf } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { ANY_DIRECTIVE } from '../../source/type-directives';
import type { Cast } from './cast';
import { CLOSED_SINCE } from './closed-types';
import { castsOfExtraKeys } from './extra-keys';
import { castsOfCallbackResults, castsOfOwnKeyReads, castsOfUnionReads } from './union-reads';

export function castsForNarrowerTypes({ flow, project }: Analysis, file: SourceFile): Cast[] {
  const pkg = project.packages.ownerOf(file.path);
  const version = pkg && versionInUse(project.packages, pkg, V1);
  if (!pkg || !version) return [];
  const wasOpen = lt(version, CLOSED_SINCE);
  const casts = [
    ...castsOfCallbackResults(flow, file),
    ...(wasOpen ? [castsOfExtraKeys, castsOfUnionReads, castsOfOwnKeyReads].flatMap(find => find(flow, file)) : []),
  ];
  // Tests that nothing type-checks would only be harder to read.
  const isUnchecked = (): boolean =>
    project.isTest(file.path) && !dependencyNames(pkg.json).includes('ts-jest') && isLeftOutByTsconfig(pkg, file.path);
  if (casts.length === 0 || isUnchecked()) return [];
  return casts.filter(({ node }) => {
    const statement = statementOf(node);
    const isSilenced = file.commentsAbove(statement).some(({ value }) => ANY_DIRECTIVE.test(value));
    // A line that starts with a parenthesis would go on from the one before it.
    return !isSilenced && (file.style.semicolon !== '' || startOf(statement) < startOf(node));
  });
}
