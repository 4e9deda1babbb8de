import fs from 'node:fs';
import path from 'node:path';
import { validRange } from 'semver';
import { readManifest, sectionsWith } from '../manifest/manifest';
import { childOf, isWithin, parentOf, withSlashes } from '../project/paths';
import { pathFrom } from './shell';

const NAME = 'mcp-v2-transforms';

/** Each of these installs into a folder of its own, whose package.json has what the user asked for. */
const ONE_OFF_RUNNERS = [
  { folder: /\/_npx\/[^/]+$/, words: ['npx'] },
  { folder: /\/dlx\/[^/]+\/[^/]+$|\/dlx-\d+$/, words: ['pnpm', 'dlx'] },
  { folder: /\/bunx-[^/]+(\/[^/]+)?$/, words: ['bunx'] },
];

/** How to call this tool again from `directory`, judging by where it is installed. `exec` runs a project's own program. */
export function toolCall(
  directory: string,
  exec: string[],
  home = parentOf(require.resolve(`${NAME}/package.json`)),
  env = process.env,
): string[] {
  const own = readManifest(childOf(home, 'package.json'));
  const release = `${NAME}@${('json' in own && own.json.version) || 'latest'}`;
  if (env.GITHUB_ACTION_PATH && env.GITHUB_ACTION_REPOSITORY && isWithin(home, withSlashes(env.GITHUB_ACTION_PATH))) {
    return ['npx', `github:${env.GITHUB_ACTION_REPOSITORY}#${env.GITHUB_ACTION_REF ?? 'HEAD'}`];
  }

  const [host = home] = home.split('/node_modules/');
  // Only Yarn can read its archives, and it does not say how this one was asked for.
  if (host.endsWith('.zip')) return ['yarn', 'dlx', release];
  const specifier = host === home ? undefined : specifierIn(host);
  const runner = ONE_OFF_RUNNERS.find(({ folder }) => folder.test(host));
  // A report may be posted in public, so a URL that holds a token is not repeated.
  if (runner && specifier && !/^[\w+]*https?:\/\/[^/]*@|\?/.test(specifier)) {
    const local = specifier.startsWith('file:') && `file:${withSlashes(path.resolve(host, specifier.slice(5)))}`;
    return [...runner.words, validRange(specifier) ? release : local || specifier];
  }
  if (specifier && isWithin(directory, host)) return [...exec, NAME];
  if (isOnPath(home, host, env.PATH)) return [NAME];
  const program = childOf(home, `dist/bin/${NAME}.js`);
  return ['node', isWithin(program, directory) ? pathFrom(directory, program) : program];
}

function specifierIn(host: string): string | undefined {
  const manifest = readManifest(childOf(host, 'package.json'));
  if (!('json' in manifest)) return undefined;
  const [section] = sectionsWith(manifest.json, NAME);
  return section && manifest.json[section]?.[NAME];
}

/** A global install is a link or a script that names its folder. npx puts `.bin` on the PATH only while it runs. */
function isOnPath(home: string, host: string, folders = ''): boolean {
  const file = folders
    .split(path.delimiter)
    .filter(folder => folder && !/node_modules[\\/]\.bin$/.test(folder))
    .map(folder => childOf(withSlashes(folder), NAME))
    .find(each => fs.existsSync(each));
  return file !== undefined && (isWithin(withSlashes(fs.realpathSync(file)), home) || isWithin(host, parentOf(file)));
}
