// Writes docs/rules.md from the catalogue and the worked examples: `npm run generate`.
import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { CLIENT_REQUEST } from '../lib/features/blockers/rules';
import { RULES, type RuleId } from '../lib/features/catalogue';
import { TODO_PREFIX } from '../lib/rules/markers';
import { nextStep, type Rule } from '../lib/rules/rule';
import { exampleOf } from './rule-examples';

export const RULE_REFERENCE = 'docs/rules.md';

const REGION = /^( *)\/\/ #region\n([^]*?)^ *\/\/ #endregion$/gm;

const fenced = (language: string, code: string): string => `\`\`\`${language}\n${code.trim()}\n\`\`\``;

const INTRODUCTION = `
<!-- Made by \`npm run generate\`. Edit the rules in lib/features, __testfixtures__/rule-examples or scripts/rule-reference.ts. -->

# Rules

What a run cannot rewrite safely, it leaves as it is and reports under one of these rules.

## TODOs, notes and waivers

A _note_ is only in the report. A _TODO_ is also written above the code, and \`check\` exits 1 while one is open. It is two
\`//\` lines: the rule and the obstacle, then the next step. A \`held-at-2025\` TODO that names more than three places
lists them on lines between the two. Where ESLint's \`max-len\` limits comments, a line goes on after \`// |\`.

${fenced(
  'ts',
  `// ${TODO_PREFIX}client-request): ping sends a request to the client, which 2026-07-28 does not allow.
// ${nextStep(CLIENT_REQUEST, 'ping')}
await server.ping();`,
)}

Fix the cause and run all transforms again: that removes the TODO and finishes what it held back. A TODO that you only delete is
written again, unless its rule says to delete it.

A _waiver_ says that the code is fine as it is. It is any comment that holds \`mcp-v2-ignore(<rule>)\`, above the statement
or at the end of its first line. The reason is for your readers.

${fenced(
  'ts',
  `// mcp-v2-ignore(client-request): nothing waits for the answer
server.ping().catch(() => {});`,
)}

A waived finding is still in the report, but has no TODO, does not fail \`check\` and no longer keeps a server on 2025.
Both comments are marker format 1.

Each example below shows the edit that a person makes between two runs. The tests make that edit too.
`;

const LEVELS = { todo: 'TODO', note: 'Note' };
const ofLevel = (level: Rule['level']): Rule<RuleId>[] =>
  RULES.filter(rule => rule.level === level).sort((a, b) => (a.id < b.id ? -1 : 1));

function index(): string {
  const rows = [...ofLevel('todo'), ...ofLevel('note')].map(
    ({ id, level, summary }) => `| [\`${id}\`](#${id}) | ${LEVELS[level]} | ${summary} |`,
  );
  return ['| Rule | Level | When |', '| - | - | - |', ...rows].join('\n');
}

/** The heading is the bare id, so that its anchor is the one that reports link to. */
function section({ id, summary, step, cases = {}, lasting, level }: Rule<RuleId>): string[] {
  const rows = Object.values(cases).map(each => `| ${each.when} | ${each.step} |`);
  return [
    `### ${id}`,
    summary,
    `**Next step:** ${step}`,
    ...(rows.length > 0 ? [['| Special case | Next step |', '| - | - |', ...rows].join('\n')] : []),
    ...(lasting
      ? ['Only the run that rewrote the code can see the cause, so this TODO stays until you delete it.']
      : []),
    ...(level === 'todo' ? workedExample(id) : []),
  ];
}

function workedExample(id: RuleId): string[] {
  const { about, before, after } = exampleOf(id);
  const changedIn = (files: Record<string, string>): string[] =>
    Object.entries(files)
      .filter(([name]) => name in after)
      .map(([name, text]) => fenced(extname(name).slice(1), excerptOf(text)));
  const link = `[The whole example](../__testfixtures__/rule-examples/${id})`;
  return [about, 'Before:', ...changedIn(before), 'After:', ...changedIn(after), link];
}

function excerptOf(text: string): string {
  const regions = [...text.matchAll(REGION)].map(([, indent, code = '']) =>
    code.replace(new RegExp(`^${indent}`, 'gm'), ''),
  );
  return regions.length > 0 ? regions.join('\n// ...\n\n') : text;
}

export async function ruleReference(): Promise<string> {
  const blocks = [
    INTRODUCTION,
    '## All rules',
    index(),
    '## Rules that write a TODO',
    ...ofLevel('todo').flatMap(section),
    '## Notes',
    ...ofLevel('note').flatMap(section),
  ];
  return format(blocks.join('\n\n'), { ...(await resolveConfig(RULE_REFERENCE)), filepath: RULE_REFERENCE });
}

if (require.main === module) void ruleReference().then(text => writeFileSync(RULE_REFERENCE, text));
