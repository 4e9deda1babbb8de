// Writes docs/rules.md from the catalogue and the worked examples: `npm run generate`.
import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { RULES, RULE_IDS, nextStep, type RuleId } from '../lib/rules/catalogue';
import { TODO_PREFIX } from '../lib/source/markers';
import { TODO_RULES, exampleOf } from './rule-examples';

export const RULE_REFERENCE = 'docs/rules.md';

const REGION = /^( *)\/\/ #region\n([^]*?)^ *\/\/ #endregion$/gm;

const fenced = (language: string, code: string): string => `\`\`\`${language}\n${code.trim()}\n\`\`\``;

const INTRODUCTION = `
<!-- Made by \`npm run generate\`. Edit lib/rules/catalogue.ts, __testfixtures__/rule-examples or scripts/rule-reference.ts. -->

# Rules

What a run cannot rewrite safely, it leaves as it is and reports under one of these rules.

## TODOs, notes and waivers

A _note_ is only in the report. A _TODO_ is also written above the code, and \`check\` exits 1 while one is open. It is two
\`//\` lines: the rule and the obstacle, then the next step.

${fenced(
  'ts',
  `// ${TODO_PREFIX}client-request): ping sends a request to the client, which 2026-07-28 does not allow.
// ${nextStep('client-request', 'ping')}
await server.ping();`,
)}

Fix the cause and run again. The run removes the TODO and finishes what it held back. Deleting the comment alone does not
help, since the next run writes it again, except where a rule below says that you delete it.

A _waiver_ says that the code is fine as it is. It is any comment that holds \`mcp-v2-ignore(<rule>)\`, above the statement
or at the end of its first line. The reason is for your readers.

${fenced(
  'ts',
  `// mcp-v2-ignore(client-request): nothing waits for the answer
server.ping().catch(() => {});`,
)}

A waived finding is still in the report, but has no TODO, holds nothing back and does not fail \`check\`. Both comments
are marker format 1.
`;

function index(): string {
  const rows = RULE_IDS.map(id => `| [\`${id}\`](#${id}) | ${levelOf(id)} | ${RULES[id].summary} |`);
  return ['| Rule | Level | When |', '| - | - | - |', ...rows].join('\n');
}

const levelOf = (id: RuleId): string => (RULES[id].level === 'todo' ? 'TODO' : 'Note');

/** The heading is the bare id, so that its anchor is the one that reports link to. */
function section(id: RuleId): string[] {
  const { summary, steps, lasting, level } = RULES[id];
  const { default: usual, ...others } = steps;
  const alternatives = Object.values(others).map(step => `- ${step}`);
  return [
    `### ${id}`,
    summary,
    `**Next step:** ${usual}`,
    ...(alternatives.length > 0 ? ['For other causes:', alternatives.join('\n')] : []),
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
  const notes = RULE_IDS.filter(id => !TODO_RULES.includes(id));
  const blocks = [
    INTRODUCTION,
    '## All rules',
    index(),
    '## Rules that write a TODO',
    ...TODO_RULES.flatMap(section),
    '## Notes',
    ...notes.flatMap(section),
  ];
  return format(blocks.join('\n\n'), { ...(await resolveConfig(RULE_REFERENCE)), filepath: RULE_REFERENCE });
}

if (require.main === module) void ruleReference().then(text => writeFileSync(RULE_REFERENCE, text));
