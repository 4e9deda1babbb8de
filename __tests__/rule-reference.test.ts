import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RULES, type RuleId } from '../lib/features/catalogue';
import type { Migration } from '../lib/index';
import { MANIFEST_RULES } from '../lib/manifest/rule';
import { TODO_PREFIX } from '../lib/rules/markers';
import { TODO_RULES, exampleOf } from '../scripts/rule-examples';
import { RULE_REFERENCE, ruleReference } from '../scripts/rule-reference';
import { ERAS, Project, callText, connectHttp, connectStdio, modernRequest, openPipe, startHttp } from './support';
import { describeError, typeCheck } from './support/typescript';

test('the rule reference is what `npm run generate` writes', async () => {
  expect(fs.readFileSync(RULE_REFERENCE, 'utf8')).toBe(await ruleReference());
});

test('each rule has one heading, for reports to link to', () => {
  const headings = [...fs.readFileSync(RULE_REFERENCE, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, text]) => text);
  for (const { id: rule } of RULES) expect(headings.filter(text => text.toLowerCase() === rule)).toEqual([rule]);
});

interface Walkthrough {
  project: Project;
  first: Migration;
  second: Migration;
}

/** Does what a reader would: run, make the edit that the reference shows, and run again. */
async function walkThrough(rule: RuleId): Promise<Walkthrough> {
  const { before, after, options } = exampleOf(rule);
  const project = new Project(before);
  const first = await project.migrate(options);
  project.write(after);
  return { project, first, second: await project.migrate() };
}

const openTodos = ({ findings }: Migration) => findings.filter(({ level, waived }) => level === 'todo' && !waived);
const erasOf = ({ packages }: Migration) => packages.flatMap(({ after }) => after.entryPoints.map(({ era }) => era));

describe('the worked examples', () => {
  const examples = {} as Record<RuleId, Walkthrough>;

  beforeAll(async () => {
    for (const rule of TODO_RULES) examples[rule] = await walkThrough(rule);
  }, 600_000);

  afterAll(() => Object.values(examples).forEach(({ project }) => project.remove()));

  test.for(TODO_RULES)('%s: the before gets the TODO', rule => {
    const { changes } = examples[rule].first;
    expect(openTodos(examples[rule].first).map(todo => todo.rule)).toContain(rule);
    if (MANIFEST_RULES.some(({ id }) => id === rule)) return;
    expect(changes.map(({ after }) => after).join('')).toContain(`// ${TODO_PREFIX}${rule}): `);
  });

  test.for(TODO_RULES)('%s: the after gets no TODO, and no site stays on 2025', rule => {
    const { project, second } = examples[rule];
    expect(openTodos(second)).toEqual([]);
    expect(project.list().filter(name => project.read(name).includes(TODO_PREFIX))).toEqual([]);
    expect(erasOf(second)).not.toContain('2025');
  });

  test('each after type-checks', () => {
    const files = Object.values(examples).flatMap(({ project }) => project.typeScriptFiles());
    expect(typeCheck(files).map(describeError)).toEqual([]);
  });

  test.for(['held-at-2025', 'session-state', 'session-guard', 'client-request', 'handshake'] as const)(
    '%s: the edit releases a site that was held',
    rule => {
      expect(erasOf(examples[rule].first)).toEqual(['2025']);
      expect(erasOf(examples[rule].second)).toEqual(['both']);
    },
  );

  test.for(ERAS)('session-state: a %s client keeps its baskets apart', async era => {
    const { url } = await startHttp(examples['session-state'].project, 'main.ts');
    const client = await connectHttp(url, era);
    const [fruit, tools] = [await callText(client, 'open_basket'), await callText(client, 'open_basket')];
    await callText(client, 'add', { basketId: fruit, item: 'fig' });
    expect(await callText(client, 'add', { basketId: tools, item: 'saw' })).toBe('saw');
    expect(await callText(client, 'add', { basketId: fruit, item: 'pear' })).toBe('fig, pear');
    await expect(callText(client, 'add', { basketId: 'guess', item: 'fig' })).rejects.toThrow('No such basket');
  });

  test('client-request: a 2026-07-28 client is asked, and each booking takes one table', async () => {
    const { url } = await startHttp(examples['client-request'].project, 'main.ts');
    const client = await connectHttp(url, '2026', { capabilities: { elicitation: { form: {} } } });
    client.setRequestHandler('elicitation/create', async () => ({ action: 'accept', content: { guests: 4 } }));
    expect(await callText(client, 'book')).toBe('Table 1 for 4');
    expect(await callText(client, 'book')).toBe('Table 2 for 4');
  });

  test('subscriptions: a 2026-07-28 listener hears of a change that another request made', async () => {
    const { url } = await startHttp(examples.subscriptions.project, 'main.ts');
    const listener = await connectHttp(url, '2026');
    const heard = new Promise(resolve =>
      listener.setNotificationHandler('notifications/resources/list_changed', resolve),
    );
    await listener.listen({ resourcesListChanged: true });
    await callText(await connectHttp(url, '2025'), 'publish');
    expect(await heard).toMatchObject({ method: 'notifications/resources/list_changed' });
  });

  test.for(ERAS)('tasks: a %s client without the extension gets the result inline', async era => {
    const { project, second } = examples.tasks;
    expect(erasOf(second)).toEqual(['both']);
    expect(await callText(await connectStdio(project, 'main.ts', era), 'report')).toBe('Sales are up');
  });

  test('tasks: a client that declares the extension gets a task, and then its result', async () => {
    const pipe = openPipe(examples.tasks.project, 'main.ts');
    const capabilities = { extensions: { 'io.modelcontextprotocol/tasks': {} } };
    const _meta = { 'io.modelcontextprotocol/clientCapabilities': capabilities };
    const { result: task } = await pipe.ask(modernRequest('tools/call', { name: 'report', _meta }));
    expect(task).toMatchObject({ resultType: 'task', status: 'working' });
    const { result } = await pipe.ask(modernRequest('tasks/get', { taskId: task?.taskId, _meta }));
    expect(result).toMatchObject({ status: 'completed', result: { content: [{ text: 'Sales are up' }] } });
  });
});
