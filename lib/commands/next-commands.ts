import { groupBy } from '../collections';
import { installRootFor } from '../manifest/installed';
import { dependencyNames } from '../manifest/manifest';
import type { Package, Packages } from '../manifest/packages';
import { siblingOf } from '../manifest/versions';
import { formatSteps } from './formatters';
import { packageManagerOf, type PackageManager } from './package-manager';
import { scriptOf, type Step } from './shell';
import { verifySteps, type Trial } from './verify-steps';

/** What follows a migration: install, format, build and verify. `trials` has each package with MCP code. */
export async function nextCommands(
  packages: Packages,
  trials: Map<Package, Trial>,
  changed: string[],
  cwd: string,
): Promise<string[]> {
  const changedByRoot = groupBy(changed, file => {
    const owner = packages.ownerOf(file);
    return owner && installRootFor(owner);
  });
  const steps: Step[][] = [];
  for (const [root, members] of groupBy(trials, ([pkg]) => installRootFor(pkg))) {
    const manager = await packageManagerOf(members[0]![0]);
    steps.push(
      [{ directory: root, words: manager.install }],
      formatSteps(packages, changedByRoot.get(root) ?? [], manager.exec),
      buildSteps(
        packages,
        members.map(([pkg]) => pkg),
        manager,
      ),
      members.flatMap(([pkg, trial]) => verifySteps(pkg, manager, trial)),
    );
  }
  return scriptOf(steps.flat(), cwd);
}

/** Each package after those of its workspace that it depends on. */
function buildSteps(packages: Packages, migrated: Package[], { run }: PackageManager): Step[] {
  const seen = new Set<Package>();
  const inOrder = (pkg: Package): Package[] => {
    if (seen.has(pkg)) return [];
    seen.add(pkg);
    return [
      ...dependencyNames(pkg.json)
        .flatMap(name => siblingOf(packages, pkg, name) ?? [])
        .flatMap(inOrder),
      pkg,
    ];
  };
  return migrated
    .flatMap(inOrder)
    .filter(({ json }) => json.scripts?.build)
    .map(({ directory }) => ({ directory, words: [...run, 'build'] }));
}
