// Writes docs/rules.md from the catalogue and the worked examples: `npm run generate`.
import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { RULES, RULE_IDS, nextStep, type RuleId, type StepOf } from '../lib/rules/catalogue';
import { TODO_PREFIX } from '../lib/source/markers';
import { TODO_RULES, exampleOf } from './rule-examples';

export const RULE_REFERENCE = 'docs/rules.md';

const REGION = /^( *)\/\/ #region\n([^]*?)^ *\/\/ #endregion$/gm;

/** When each step other than a rule's default applies. In a TODO, the obstacle above the step says that. */
const CAUSES: { [Id in RuleId]?: Partial<Record<StepOf<Id>, string>> } = {
  'held-at-2025': {
    shape: 'The shape of the serving code is in the way',
    alone: 'The run saw only a part of the project',
  },
  'session-state': { map: 'A map of transports by session' },
  'client-request': { ping: 'A ping' },
  subscriptions: { subscribe: 'A `resources/subscribe` handler' },
  registration: { method: 'A request handler for a custom schema' },
  'error-class': { oauth: 'An OAuth error' },
  'changed-behaviour': {
    unknownTool: 'A call to an unknown tool',
    internals: "A use of the SDK's private members",
    origin: 'The Origin check of `createMcpExpressApp`',
  },
  manifest: { undeclared: 'Code that has no package.json' },
};

const fenced = (language: string, code: string): string => `\`\`\`${language}\n${code.trim()}\n\`\`\``;

const INTRODUCTION = `
<!-- Made by \`npm run generate\`. Edit lib/rules/catalogue.ts, __testfixtures__/rule-examples or scripts/rule-reference.ts. -->

# Rules

What a run cannot rewrite safely, it leaves as it is and reports under one of these rules.

## TODOs, notes and waivers

A _note_ is only in the report. A _TODO_ is also written above the code, and \`check\` exits 1 while one is open. It is two
\`//\` lines: the rule and the obstacle, then the next step. A \`held-at-2025\` TODO that names more than three places
lists them on lines between the two.

${fenced(
  'ts',
  `// ${TODO_PREFIX}client-request): ping sends a request to the client, which 2026-07-28 does not allow.
// ${nextStep('client-request', 'ping')}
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

function index(): string {
  const rows = RULE_IDS.map(id => `| [\`${id}\`](#${id}) | ${levelOf(id)} | ${RULES[id].summary} |`);
  return ['| Rule | Level | When |', '| - | - | - |', ...rows].join('\n');
}

const levelOf = (id: RuleId): string => (RULES[id].level === 'todo' ? 'TODO' : 'Note');

/** The heading is the bare id, so that its anchor is the one that reports link to. */
function section(id: RuleId): string[] {
  const { summary, steps, lasting, level } = RULES[id];
  const { default: usual, ...others } = steps;
  const causes: Partial<Record<string, string>> = CAUSES[id] ?? {};
  const rows = Object.entries(others).map(([key, step]) => `| ${causes[key] ?? 'Another cause'} | ${step} |`);
  return [
    `### ${id}`,
    summary,
    `**Next step:** ${usual}`,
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
