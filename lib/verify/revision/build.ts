import { once } from 'node:events';
import { packageManagerOf } from '../../commands/package-manager';
import { installRootFor } from '../../manifest/installed';
import { dependencyNames } from '../../manifest/manifest';
import { Packages, type Package } from '../../manifest/packages';
import { siblingOf } from '../../manifest/versions';
import { childOf } from '../../project/paths';
import { ServerProcess, type Launch } from '../server-process';
import { Setback } from '../setback';
import { git } from './git';

/** What installs and builds the package that holds `place`. Nothing, if no package does. */
export async function buildCommands(copy: string, place: string): Promise<(Launch & { cwd: string })[]> {
  const manifests = await git(copy, 'ls-files', '-z', '--recurse-submodules', '--', ':(glob)**/package.json');
  const files = manifests.split('\0').filter(Boolean);
  const packages = new Packages(files.map(file => childOf(copy, file)));
  const pkg = packages.ownerOf(place);
  if (!pkg) return [];
  const { install, run } = await packageManagerOf(pkg);
  const inFolder = (cwd: string, [command = '', ...args]: string[]): Launch & { cwd: string } => ({
    command,
    args,
    cwd,
  });
  return [
    inFolder(installRootFor(pkg), install),
    ...packagesToBuild(packages, pkg).map(({ directory }) => inFolder(directory, [...run, 'build'])),
  ];
}

function packagesToBuild(packages: Packages, pkg: Package): Package[] {
  const seen = new Set<Package>();
  const afterItsNeeds = (each: Package): Package[] => {
    if (seen.has(each)) return [];
    seen.add(each);
    const needs = dependencyNames(each.json).flatMap(name => siblingOf(packages, each, name) ?? []);
    return [...needs.flatMap(afterItsNeeds), each];
  };
  const builds = ({ json }: Package): boolean => Boolean(json.scripts?.build);
  const root = packages.ownerOf(installRootFor(pkg)) ?? pkg;
  // A workspace's own build script covers its members, in an order that it knows best.
  if (builds(root) && (pkg === root || !builds(pkg))) return [root];
  const wanted = pkg === root ? packages.all.filter(each => installRootFor(each) === root.directory) : [pkg];
  return wanted.flatMap(afterItsNeeds).filter(builds);
}

/** It has no time limit: an install takes as long as it takes. */
export async function runToEnd(launch: Launch, interrupted: AbortSignal): Promise<void> {
  interrupted.throwIfAborted();
  const step = new ServerProcess(launch, 'command');
  await Promise.race([step.ended, once(interrupted, 'abort')]);
  await step.stop();
  interrupted.throwIfAborted();
  if (step.child.exitCode !== 0) throw new Setback(await step.ended, step.log);
}
