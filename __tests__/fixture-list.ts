import fs from 'node:fs';
import path from 'node:path';
import { TRANSFORMS } from '../lib/features';

export const FIXTURES = path.join(__dirname, '../__testfixtures__');

/** What a project fixture without a package.json of its own is given. */
export const DEFAULT_MANIFEST = {
  name: 'fixture',
  type: 'module',
  dependencies: { '@modelcontextprotocol/sdk': '^1.32.0', zod: '^4.2.0' },
};

const entries = TRANSFORMS.filter(({ id }) => fs.existsSync(`${FIXTURES}/${id}`)).flatMap(({ id }) =>
  fs.readdirSync(`${FIXTURES}/${id}`).map(entry => {
    const name = `${id}/${entry.replace(/\.input\..*/, '')}`;
    const optionsFile = `${FIXTURES}/${name}.options.json`;
    const options = fs.existsSync(optionsFile) ? JSON.parse(fs.readFileSync(optionsFile, 'utf8')) : {};
    return { id, name, path: `${FIXTURES}/${id}/${entry}`, options };
  }),
);

/** `<transform>/<name>.input.ts` and `.output.ts`: one transform on one file, as jscodeshift runs it. */
export const FILE_FIXTURES = entries
  .filter(entry => entry.path.includes('.input.'))
  .map(entry => ({ ...entry, input: entry.path, output: entry.path.replace('.input.', '.output.') }));

/** `<transform>/<name>/input` and `output`: the whole command. The output has only the files that change. */
export const PROJECT_FIXTURES = entries
  .filter(entry => fs.existsSync(`${entry.path}/input`))
  .map(entry => ({ ...entry, input: `${entry.path}/input`, output: `${entry.path}/output` }));

export function readTree(root: string): Record<string, string> {
  const names = fs.existsSync(root) ? fs.readdirSync(root, { recursive: true, encoding: 'utf8' }).sort() : [];
  const files = names.filter(name => !/^\.git[\\/]/.test(name) && fs.statSync(`${root}/${name}`).isFile());
  return Object.fromEntries(
    files.map(name => [name.replaceAll(path.sep, '/'), fs.readFileSync(`${root}/${name}`, 'utf8')]),
  );
}
