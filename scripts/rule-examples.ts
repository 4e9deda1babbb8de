// Reads the worked examples of the rule reference. Each is a folder named after its rule:
//   about.md      what the reference says above the code
//   before/       a small project that gets the rule's TODO
//   after/        the files that a person then changes
//   options.json  the options of the first run, if it needs any
// The reference shows each file of after/ and its twin in before/: whole, or only its `// #region` parts if it has any.
import fs from 'node:fs';
import { RULES, type RuleId } from '../lib/features/catalogue';
import type { MigrateOptions } from '../lib/options';

const EXAMPLES = '__testfixtures__/rule-examples';

export const TODO_RULES = RULES.filter(({ level }) => level === 'todo').map(({ id }) => id);

export interface RuleExample {
  about: string;
  before: Record<string, string>;
  after: Record<string, string>;
  options: Omit<MigrateOptions, 'path'>;
}

const read = (file: string): string => fs.readFileSync(file, 'utf8');

function readFolder(folder: string): Record<string, string> {
  const names = fs.readdirSync(folder).sort();
  return Object.fromEntries(names.map(name => [name, read(`${folder}/${name}`)]));
}

export function exampleOf(rule: RuleId): RuleExample {
  const folder = `${EXAMPLES}/${rule}`;
  if (!fs.existsSync(folder)) throw new Error(`A rule that writes a TODO needs an example in ${folder}`);
  return {
    about: read(`${folder}/about.md`),
    before: readFolder(`${folder}/before`),
    after: readFolder(`${folder}/after`),
    options: fs.existsSync(`${folder}/options.json`) ? JSON.parse(read(`${folder}/options.json`)) : {},
  };
}
