// The ways in which a package says that it is started, and the one among them that reaches a given entry point.
import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { unique } from '../collections';
import { binsOf } from '../manifest/manifest';
import type { Package } from '../manifest/packages';
import type { EntryPoint } from '../result';
import type { PackageManager } from './package-manager';
import { isRunnable, type Programs } from './programs';
import { pathFrom } from './shell';
import { switchTo } from './switches';

type Transport = EntryPoint['transport'];

export interface Launch {
  program: string;
  words: string[];
  /** A script's name and text, or arguments: whatever may choose a transport or a port. */
  choices: string;
  /** MCP clients are told to start it this way, so it speaks stdio. */
  isForClients?: boolean;
  /** `NAME=value`, to be set for it. */
  variable?: string;
  isScript?: boolean;
}

const STARTING_SCRIPT = /^(start|serve|dev|mcp|stdio|http)/;
const PROGRAM_CALL =
  /^(?:cross-env )?(?:\w+=\S+ )*(?:npx )?(?:node|tsx|ts-node|bun(?: run)?)(?: --(?:import|loader|require) \S+| -r \S+| -\S+)* (\S+\.[cm]?[jt]sx?)(?: [^&|;$]*)?$/;
const NAMES: Record<Transport, RegExp> = { stdio: /stdio/i, http: /http(?!s?:\/)|streamable/i, sse: /(\b|_)sse\b/i };

export function launchFor(
  pkg: Package,
  manager: PackageManager,
  programs: Programs,
  { file, transport }: EntryPoint,
): Launch | undefined {
  const reachedBy = ({ program }: Launch): EntryPoint[] => programs.reachedBy(program);
  const [scripts, files] = [scriptLaunches(pkg, manager), fileLaunches(pkg, manager, programs, { file, transport })];
  const launches = (transport === 'stdio' ? [...files, ...scripts] : [...scripts, ...files]).filter(launch =>
    programs.loadedBy(launch.program).has(file),
  );
  const isStdio = (each: Transport): boolean => each === 'stdio';
  const hasNoChoice = (launch: Launch): boolean =>
    reachedBy(launch).every(entry => isStdio(entry.transport) === isStdio(transport));
  const switched = (launch: Launch): Launch | undefined => {
    const offered = unique(reachedBy(launch).map(entry => entry.transport));
    if (offered.length === 1) return undefined;
    const chosen = switchTo(transport, offered, programs.codeOf(launch.program));
    if (!chosen) return undefined;
    const separator = launch.isScript && chosen.args.length > 0 ? manager.beforeArguments : [];
    return { ...launch, words: [...launch.words, ...separator, ...chosen.args], variable: chosen.variable };
  };
  // A script does not show that a stdio server needs no arguments, where the README says that it does.
  const undecided = launches
    .filter(launch => !isStdio(transport) || files.includes(launch))
    .filter(({ choices }) => !Object.values(NAMES).some(name => name.test(choices)));
  const plain = undecided.find(({ isScript }) => !isScript) ?? undecided[0];
  return (
    launches.find(({ isForClients }) => isForClients && isStdio(transport)) ??
    launches.find(({ choices }) => NAMES[transport].test(choices)) ??
    (plain && switched(plain)) ??
    launches.find(hasNoChoice)
  );
}

function scriptLaunches({ directory, json }: Package, { node, runSilently }: PackageManager): Launch[] {
  return Object.entries(json.scripts ?? {})
    .filter(([name, script]) => STARTING_SCRIPT.test(name) && !/\bwatch\b|--(inspect|env-file[= ])/.test(script))
    .sort(([a], [b]) => Number(b.startsWith('start')) - Number(a.startsWith('start')))
    .flatMap(([name, script]) => {
      const [, program] = PROGRAM_CALL.exec(script) ?? [];
      if (program === undefined) return [];
      const isPlain = /^node [\w ./=:-]+$/.test(script);
      const words = isPlain ? [...node, ...script.split(/ +/).slice(1)] : [...runSilently, name];
      return { program: posix.join(directory, program), words, choices: `${name} ${script}`, isScript: !isPlain };
    });
}

function fileLaunches(
  pkg: Package,
  { node }: PackageManager,
  programs: Programs,
  { file, transport }: Pick<EntryPoint, 'file' | 'transport'>,
): Launch[] {
  const { directory, json } = pkg;
  const bins = binsOf(json).map(bin => posix.join(directory, bin));
  // A module that exports something may only offer a server to its importers.
  const isScript = (program: string): boolean =>
    !/^(?!#!)[^]*^(export |module\.exports)/my.test(programs.textOf(programs.sourceOf(program)!));
  return [
    ...bins.filter(bin => isRunnable(bin) && programs.loadedBy(bin).has(file)),
    ...programs.loadersOf(file).filter(isScript),
  ].flatMap((program): Launch[] => {
    const words = [...node, pathFrom(directory, program)];
    const launch = { program, words, choices: '' };
    const documented = documentedArguments(pkg, programs, program, program === bins[0]);
    const hasSubcommands = /\.(add)?command\(/i.test(programs.textOf(programs.sourceOf(program) ?? program));
    if (documented.length === 0) return hasSubcommands ? [] : [launch];
    // Anything else, such as a key or a folder, is the reader's to fill in.
    const plain = documented.filter(args => args.every(arg => /^-{0,2}[a-z]+([-=][a-z]+)*$/.test(arg)));
    const [args] = plain.filter(each => !/your|key|token/.test(each.join())).sort((a, b) => a.length - b.length);
    const forClients = args && { ...launch, words: [...words, ...args], choices: args.join(' '), isForClients: true };
    // Over HTTP, a key often comes with each request instead.
    return [...(forClients ? [forClients] : []), ...(transport === 'stdio' || hasSubcommands ? [] : [launch])];
  });
}

/** What follows the program in each `"args"` list of the client settings that the README shows. */
function documentedArguments(pkg: Package, { readmes }: Programs, program: string, isMain: boolean): string[][] {
  const isProgram = (word: string): boolean =>
    `/${word}`.endsWith(`/${pathFrom(pkg.directory, program)}`) ||
    (isMain && word.replace(/(?<=.)@[^/]*$/, '') === pkg.name);
  return readmes
    .flatMap(text => [...text.matchAll(/"args":\s*(\[[^\]]*\])/g)])
    .flatMap(([, list = '']) => {
      const words = (parse(list) as unknown[]).map(String);
      const index = words.findIndex(isProgram);
      const args = words.slice(index + 1);
      return index < 0 || [NAMES.http, NAMES.sse].some(name => name.test(args.join(' '))) ? [] : [args];
    });
}
