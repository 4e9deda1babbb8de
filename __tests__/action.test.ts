import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { finding, migration, shop } from '../__testfixtures__/reports/migrations';
import { BOT, mockGitHub, PERSON } from '../__testfixtures__/reports/mock-github';
import { render } from '../lib/report/render';
import { ASKING_SERVER, BIN } from './small-server';

const action = parse(readFileSync('action.yml', 'utf8'));
const scriptStep = action.runs.steps.find(step => step.id === 'report');
const open = { ...shop, failures: [] };

let home, workspace, api;

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'mcp-v2-action-'));
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'action', '--outDir', join(home, 'dist')]);
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'), 'junction');
  cpSync('__testfixtures__/reports/stand-in-bin.cjs', join(home, 'dist/bin/mcp-v2-transforms.js'));
});
afterAll(() => rmSync(home, { recursive: true }));

beforeEach(async () => {
  workspace = mkdtempSync(join(tmpdir(), 'mcp-v2-workspace-'));
  mkdirSync(join(workspace, '.git'));
  api = await mockGitHub();
});
afterEach(() => {
  api.close();
  rmSync(workspace, { recursive: true });
});

async function answerFor(result, root = workspace) {
  const options = { mode: 'dry-run', color: { stdout: false, stderr: false }, version: '1.2.3' };
  const print = async format => (await render({ ...result, root }, { ...options, format })).stdout;
  return { json: await print('json'), markdown: await print('markdown'), status: result.failures.length > 0 ? 1 : 0 };
}

/** Runs the script step of action.yml the way a runner would. */
async function runStep(answer, inputs = {}, event = { pull_request: { number: 7 } }) {
  const file = name => join(workspace, name);
  for (const name of ['summary.md', 'outputs', 'calls.jsonl']) writeFileSync(file(name), '');
  writeFileSync(file('answer.json'), JSON.stringify(answer));
  writeFileSync(file('event.json'), JSON.stringify(event));
  const evaluate = expression => {
    if (expression === '${{ github.action_path }}') return home;
    const [, name] = /^\$\{\{ inputs\.([\w-]+) \}\}$/.exec(expression);
    return inputs[name] ?? action.inputs[name].default ?? '';
  };
  const child = spawn(process.execPath, [resolve('__testfixtures__/reports/github-script.cjs')], {
    cwd: workspace,
    env: {
      ...Object.fromEntries(Object.entries(scriptStep.env).map(([name, value]) => [name, evaluate(value)])),
      INPUT_SCRIPT: scriptStep.with.script,
      'INPUT_GITHUB-TOKEN': 'test-token',
      'INPUT_BASE-URL': api.url,
      GITHUB_API_URL: api.url,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_PATH: file('event.json'),
      GITHUB_STEP_SUMMARY: file('summary.md'),
      GITHUB_OUTPUT: file('outputs'),
    },
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(stderr).toBe('');
  const read = name => readFileSync(file(name), 'utf8');
  const lines = content => content.split('\n').filter(Boolean);
  return {
    status,
    log: lines(stdout),
    summary: read('summary.md'),
    openWork: /^open-work<<.*\n(.*)/.exec(read('outputs'))?.[1],
    calls: lines(read('calls.jsonl')).map(line => JSON.parse(line)),
  };
}

describe('the report', () => {
  it('goes to the summary, the lines and a comment', async () => {
    const answer = await answerFor(open);
    const run = await runStep(answer);
    expect(run).toMatchObject({ status: 0, summary: answer.markdown, openWork: 'true' });
    expect(run.log).toContainEqual(
      expect.stringMatching(/^::warning title=mcp-v2\/session-state,file=src\/http.ts,line=12::2026-07-28 has no/),
    );
    expect(run.log).toContainEqual(expect.stringMatching(/^::notice .*pending-change,file=src\/stdio.ts,line=2::/));
    expect(run.log.join('\n')).not.toMatch(/client-request|mcp-compat/);
    expect(api.comments).toEqual([{ id: 1, user: BOT, body: expect.stringContaining(answer.markdown) }]);
  });

  it('comes from the built command', async () => {
    const standIn = join(home, 'dist/bin/mcp-v2-transforms.js');
    const original = readFileSync(standIn);
    onTestFinished(() => writeFileSync(standIn, original));
    writeFileSync(standIn, `require(${JSON.stringify(BIN)});`);
    writeFileSync(join(workspace, 'index.ts'), ASKING_SERVER);
    const run = await runStep({});
    expect(run).toMatchObject({ status: 0, openWork: 'true' });
    expect(run.log).toContainEqual(expect.stringContaining('title=mcp-v2/client-request,file=index.ts,line=8::'));
    expect(api.comments[0].body).toContain('registerTool');
  });

  it('annotates from the workspace when the checkout is not a git work tree', async () => {
    const run = await runStep(await answerFor(open, join(workspace, 'server')));
    expect(run.log).toContainEqual(expect.stringContaining('file=server/src/http.ts,line=12'));
  });

  it("stays within GitHub's limits for a large project, and says so", async () => {
    const findings = Array.from({ length: 1000 }, (_, index) => finding({ lineBefore: index + 1 }));
    const run = await runStep(await answerFor(migration({ findings })));
    expect(run.log.filter(line => line.startsWith('::warning'))).toHaveLength(9);
    expect(run.summary).toContain('991 places got no annotation');
    expect(api.comments).toHaveLength(1);
  });

  it('keeps line breaks and commas in a path or message from making workflow commands', async () => {
    const findings = [finding({ file: 'a,line=1\n::debug::b.ts', obstacle: 'One\n::debug::two' })];
    const run = await runStep({ ...(await answerFor(migration({ findings }))), stderr: '::debug::three\n' });
    expect(run.log.filter(line => line.startsWith('::'))).toEqual([
      expect.stringContaining('file=a%2Cline=1%0A%3A%3Adebug%3A%3Ab.ts,line=12::One'),
    ]);
  });
});

describe('the comment', () => {
  it('is found on a later page and updated in place', async () => {
    api.comments.push(...Array.from({ length: 230 }, (_, index) => ({ id: index + 1, body: 'Hello', user: PERSON })));
    await runStep(await answerFor(open));
    await runStep(await answerFor(migration({ packages: shop.packages })));
    expect(api.writes).toEqual(['POST', 'PATCH']);
    expect(api.comments.at(-1).body).toContain('Nothing left to do');
  });

  it('is left alone when nothing changed, and is separate for each path', async () => {
    const answer = await answerFor(open);
    for (const path of ['a', './a/', 'b']) await runStep(answer, { path });
    expect(api.writes).toEqual(['POST', 'POST']);
  });

  it("is never a person's copy of it, unless the token is that person's", async () => {
    await runStep(await answerFor(open));
    api.comments[0].user = PERSON;
    await runStep(await answerFor(shop));
    expect(api.writes).toEqual(['POST', 'POST']);
    api.caller = PERSON;
    await runStep(await answerFor(migration()));
    expect(api.comments.map(({ body }) => body.includes('No MCP code'))).toEqual([true, false]);
  });

  it('is created again if it was deleted meanwhile', async () => {
    await runStep(await answerFor(shop));
    api.refusals.PATCH = { status: 404, message: 'Not Found' };
    await runStep(await answerFor(open));
    expect(api.writes).toEqual(['POST', 'POST']);
  });

  it.each([
    ['POST', 403, 'Resource not accessible by integration', 'read-only for a fork'],
    ['GET', 404, 'Not Found', 'the token cannot write'],
    ['POST', 403, 'You have exceeded a secondary rate limit.', 'rate limit was reached'],
    ['GET', 429, 'Too Many Requests', 'rate limit was reached'],
    ['POST', 403, 'Unable to create comment because issue is locked.', 'issue is locked'],
    ['POST', 502, 'Bad Gateway', 'status 502: Bad Gateway'],
  ])('is explained in the summary when %s gets %i %s', async (method, status, message, reason) => {
    api.refusals[method] = { status, message };
    const answer = await answerFor(open);
    const run = await runStep(answer);
    expect(run.status).toBe(0);
    expect(run.summary).toContain(`${answer.markdown}\n> No comment was written: `);
    expect(run.summary).toContain(reason);
  });

  it('is not written outside a pull request, or when turned off', async () => {
    const answer = await answerFor(open);
    expect((await runStep(answer, {}, {})).summary).toContain('not for a pull request');
    expect((await runStep(answer, { comment: 'false' })).summary).toBe(answer.markdown);
    expect(api.writes).toEqual([]);
  });
});

describe('the job', () => {
  it('fails on open work only when asked', async () => {
    const strict = { 'fail-on-open-work': 'true' };
    const failed = await runStep(await answerFor(open), strict);
    expect(failed.status).toBe(1);
    expect(failed.log.at(-1)).toMatch(/^::error::Work remains/);
    const waived = migration({ findings: [finding({ waived: true })] });
    expect(await runStep(await answerFor(waived), strict)).toMatchObject({ status: 0, openWork: 'false' });
  });

  it('fails when a file does, after reporting', async () => {
    const run = await runStep(await answerFor(shop));
    expect(run.status).toBe(1);
    expect(run.log).toContain('::error title=mcp-v2/failed-file,file=src/broken.ts,line=3::Unexpected token');
    expect(api.comments).toHaveLength(1);
  });

  it.each([1, 2])('fails with the cause when the command exits with %i and no report', async status => {
    const run = await runStep({ status, stderr: 'No such path: ./nowhere\n' });
    expect(run.status).toBe(1);
    expect(run.log).toEqual([`::error::mcp-v2-transforms exited with status ${status}: No such path: ./nowhere`]);
  });
});

describe('inputs', () => {
  it('reach the command as whole arguments', async () => {
    const { calls } = await runStep(await answerFor(open), {
      path: 'check',
      only: 'imports,tasks',
      skip: 'tasks',
      zod: 'keep',
      'client-negotiation': 'pin',
      ignore: 'old "code"/**\n\n $HOME/{a,b}.ts \n',
      'serve-anyway': 'True',
    });
    const flags = [
      ...['--only=imports,tasks', '--skip=tasks', '--zod=keep', '--client-negotiation=pin'],
      ...['--ignore=old "code"/**', '--ignore=$HOME/{a,b}.ts', '--serve-anyway'],
    ];
    expect(calls).toEqual(['json', 'markdown'].map(format => ['./check', '--dry-run', `--format=${format}`, ...flags]));
  });

  it('are refused when a switch is neither true nor false', async () => {
    expect(await runStep({}, { 'fail-on-open-work': 'yes' })).toMatchObject({
      status: 1,
      calls: [],
      log: ['::error::The input fail-on-open-work must be true or false, not "yes".'],
    });
  });

  it('are never interpolated into a script', () => {
    for (const step of action.runs.steps) expect(step.run ?? step.with.script).not.toContain('${{');
  });

  it('are all in the manual, and include those that the workflow to copy uses', () => {
    const manual = readFileSync('docs/github-action.md', 'utf8');
    for (const name of Object.keys(action.inputs)) expect(manual).toContain(`| \`${name}\``);
    const step = parse(readFileSync('docs/workflow.yml', 'utf8')).jobs.migration.steps.at(-1);
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
  });
});
