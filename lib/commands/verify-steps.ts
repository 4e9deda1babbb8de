import { groupBy } from '../collections';
import type { Package } from '../manifest/packages';
import { childOf } from '../project/paths';
import { readSource } from '../project/read-source';
import type { EntryPoint } from '../result';
import { launchFor, type Launch } from './launches';
import type { PackageManager } from './package-manager';
import type { Programs } from './programs';
import { pathFrom, type Step } from './shell';
import { toolCall } from './tool-call';

/** Where an HTTP or SSE entry point answers. */
export interface ServedUrl {
  path: string;
  host?: string;
  /** If the code gives it. It holds so long as `variable` is not set in the environment. */
  port?: { number: number; variable?: string };
}

export interface Trial {
  programs: Programs;
  /** By `urlKey`. */
  urls: Map<string, ServedUrl>;
  /** Whether HEAD holds the package, to compare with. */
  canCompare: boolean;
}

export const urlKey = ({ transport, file }: Pick<EntryPoint, 'transport' | 'file'>): string => `${transport} ${file}`;

const LABELS = { stdio: 'stdio', http: 'HTTP', sse: 'SSE' };

/** A command for each server whose start is known. A transport that has none gets a comment instead. */
export function verifySteps(pkg: Package, manager: PackageManager, trial: Trial): Step[] {
  const { entryPoints } = trial.programs;
  const tool = toolCall(pkg.directory, manager.exec);
  return (['stdio', 'http', 'sse'] as const).flatMap(transport => {
    const own = entryPoints.filter(entry => entry.transport === transport);
    const steps = [...new Map(own.map(entry => [`${entry.era} ${entry.file}`, entry])).values()]
      .sort((a, b) => Number(b.era === '2025') - Number(a.era === '2025'))
      .map(entry => stepFor(pkg, manager, trial, entry, tool));
    const ready = steps.filter(({ advice }) => !advice);
    const byServer = groupBy(ready, ({ words }) => words.slice(words.indexOf('--')).join(' '));
    return ready.length > 0 ? [...byServer.values()].flatMap(([first]) => first ?? []) : steps.slice(0, 1);
  });
}

function stepFor(
  pkg: Package,
  manager: PackageManager,
  { programs, urls, canCompare }: Trial,
  entry: EntryPoint,
  tool: string[],
): Step {
  const { directory } = pkg;
  const launch = launchFor(pkg, manager, programs, entry);
  const url = entry.transport === 'stdio' ? undefined : (urlWith(pkg, launch, urls.get(urlKey(entry))) ?? 'URL');
  const words = [
    ...tool,
    'verify',
    ...eraFlags(entry),
    ...(canCompare ? ['--against-ref', 'HEAD'] : []),
    ...(url ? ['--url', url] : []),
    ...(launch?.variable ? ['--env', launch.variable] : []),
    '--',
    ...(launch?.words ?? ['COMMAND']),
  ];
  const blanks = [...(url === 'URL' ? ['its URL'] : []), ...(launch ? [] : ['the COMMAND that starts it'])];
  if (blanks.length === 0) return { directory, words };
  const server = `the ${LABELS[entry.transport]} server of ${pathFrom(directory, entry.file)}`;
  return { directory, words, advice: `To try ${server}, fill in ${blanks.join(' and ')}:` };
}

/** `--sse` tries only 2025. Without it, `verify` tries both eras and finds the stream by itself. */
function eraFlags({ era, transport }: EntryPoint): string[] {
  if (era === 'both') return [];
  return transport === 'sse' ? ['--sse'] : ['--era', era];
}

/** `verify` finds a port that is in doubt. */
function urlWith({ directory }: Package, launch: Launch | undefined, served?: ServedUrl): string | undefined {
  if (!served) return undefined;
  const { path, host = 'localhost', port } = served;
  const settings = (): (string | undefined)[] => [launch?.choices, readSource(childOf(directory, '.env')).text];
  const isSet = (name: string): boolean => name in process.env || settings().some(text => text?.includes(name));
  const isKnown = port && !(port.variable && isSet(port.variable));
  return `http://${host}:${isKnown ? port.number : 'auto'}${path}`;
}
