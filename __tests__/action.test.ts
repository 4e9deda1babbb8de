import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, win32 } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { repositoryPaths } from '../action/repository-path';
import { finding, migration, shop } from '../__testfixtures__/reports/migrations';
import { BOT, mockGitHub, PERSON } from '../__testfixtures__/reports/mock-github';
import { markdownReport } from '../lib/report/markdown';
import { ASKING_SERVER } from './small-server';
import { transpile } from './support/typescript';

const action = parse(readFileSync('action.yml', 'utf8'));
const scriptStep = action.runs.steps.find(step => step.id === 'report');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const open = { ...shop, failures: [] };

const MIGRATE = 'dist/lib/migrate.js';
const STAND_IN = '__testfixtures__/reports/stand-in-migrate.cjs';

let home, workspace, api;

beforeAll(() => {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-v2-action-')));
  for (const name of ['package.json', 'dist/lib']) cpSync(name, join(home, name), { recursive: true });
  for (const name of ['node_modules', 'lib']) symlinkSync(resolve(name), join(home, name), 'junction');
  mkdirSync(join(home, 'dist/action'));
  for (const name of readdirSync('action').filter(each => each.endsWith('.ts'))) {
    const code = transpile(name, readFileSync(join('action', name), 'utf8'), false);
    writeFileSync(join(home, 'dist/action', name.replace(/ts$/, 'js')), code);
  }
  cpSync(STAND_IN, join(home, MIGRATE));
});
afterAll(() => rmSync(home, { recursive: true }));

beforeEach(async () => {
  workspace = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-v2-workspace-')));
  mkdirSync(join(workspace, '.git'));
  api = await mockGitHub();
});
afterEach(() => {
  api.close();
  rmSync(workspace, { recursive: true });
});

function answerFor(result, root = workspace) {
  return { migration: { ...result, root }, markdown: markdownReport(result, 'dry-run', manifest.version) };
}

function useRealMigrate() {
  cpSync(MIGRATE, join(home, MIGRATE));
  onTestFinished(() => cpSync(STAND_IN, join(home, MIGRATE)));
}

/** Runs the script step of action.yml the way a runner would. */
async function runStep(answer, inputs = {}, event = { pull_request: { number: 7 } }) {
  const file = name => join(workspace, name);
  for (const name of ['summary.md', 'outputs', 'calls.jsonl']) writeFileSync(file(name), '');
  writeFileSync(file('answer.json'), JSON.stringify(answer));
  writeFileSync(file('event.json'), JSON.stringify(event));
  const evaluate = expression => {
    if (expression === '${{ github.action_path }}') return home;
    if (expression === '${{ steps.prepare.outputs.repository }}') return 'acme/codemod';
    if (expression === '${{ steps.prepare.outputs.ref }}') return 'v3';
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
      GITHUB_ACTION_PATH: home,
      GITHUB_ACTION_REPOSITORY: 'actions/github-script',
      GITHUB_ACTION_REF: 'v8',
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
    const answer = answerFor(open);
    const run = await runStep(answer);
    expect(run).toMatchObject({ status: 0, summary: answer.markdown, openWork: 'true' });
    expect(run.log).toContainEqual(
      expect.stringMatching(/^::warning title=mcp-v2\/session-state,file=src\/http.ts,line=12::2026-07-28 has no/),
    );
    expect(run.log).toContainEqual(expect.stringMatching(/^::notice .*pending-change,file=src\/stdio.ts,line=2::/));
    expect(run.log.join('\n')).not.toMatch(/client-request|mcp-compat/);
    expect(api.comments).toEqual([{ id: 1, user: BOT, body: expect.stringContaining(answer.markdown) }]);
  });

  it('comes from a real run on a submodule, which it leaves as it is', async () => {
    useRealMigrate();
    const server = join(workspace, 'vendor/server');
    mkdirSync(join(server, 'src'), { recursive: true });
    writeFileSync(join(server, '.git'), 'gitdir: ../../.git/modules/server\n');
    writeFileSync(join(server, 'package.json'), '{ "dependencies": { "@modelcontextprotocol/sdk": "^1.32.0" } }');
    writeFileSync(join(server, 'src/index.ts'), ASKING_SERVER);
    const run = await runStep({}, { path: 'vendor/server/src' });
    expect(run).toMatchObject({ status: 0, openWork: 'true' });
    expect(run.log).toContainEqual(expect.stringContaining('pending-change,file=vendor/server/src/index.ts,line=3::'));
    expect(api.comments[0].body).toContain('registerTool');
    expect(api.comments[0].body).toContain('github:acme/codemod#v3');
    expect(readFileSync(join(server, 'src/index.ts'), 'utf8')).toBe(ASKING_SERVER);
  });

  it('annotates from the workspace when the checkout is not a git work tree', async () => {
    const run = await runStep(answerFor(open, join(workspace, 'server')));
    expect(run.log).toContainEqual(expect.stringContaining('file=server/src/http.ts,line=12'));
  });

  it("stays within GitHub's limits for a large project, and says so", async () => {
    const findings = Array.from({ length: 1000 }, (_, index) => finding({ lineBefore: index + 1 }));
    const run = await runStep(answerFor(migration({ findings })));
    expect(run.log.filter(line => line.startsWith('::warning'))).toHaveLength(9);
    expect(run.summary).toContain('991 places got no annotation');
    expect(api.comments).toHaveLength(1);
  });

  it('keeps line breaks and commas in a path or message from making workflow commands', async () => {
    const findings = [finding({ file: 'a,line=1\n::debug::b.ts', obstacle: 'One\n::debug::two' })];
    const run = await runStep(answerFor(migration({ findings })));
    expect(run.log.filter(line => line.startsWith('::'))).toEqual([
      expect.stringContaining('file=a%2Cline=1%0A%3A%3Adebug%3A%3Ab.ts,line=12::One'),
    ]);
  });
});

describe("an annotation's file", () => {
  it.each([
    ['the workspace', 'D:/a/shop', ['D:\\a\\shop'], 'src/a.ts'],
    ['a subfolder with no git', 'D:/a/shop/apps/mcp', [], 'apps/mcp/src/a.ts'],
    ['a submodule', 'D:/a/shop/vendor/mcp', ['D:\\a\\shop'], 'vendor/mcp/src/a.ts'],
    ['a checkout in a subfolder', 'D:/a/shop/main', ['D:\\a\\shop', 'D:\\a\\shop\\main'], 'src/a.ts'],
    ['a submodule of such a checkout', 'D:/a/shop/main/mcp', ['D:\\a\\shop\\main'], 'mcp/src/a.ts'],
    ['a folder spelled in another case', 'd:/A/shop/mcp', [], 'mcp/src/a.ts'],
  ])('is right on Windows when the root is %s', (_name, root, clones, expected) => {
    const hasFolder = folder => clones.some(clone => folder === `${clone}\\.git`);
    expect(repositoryPaths(root, 'D:\\a\\shop', win32, hasFolder)('src/a.ts')).toBe(expected);
  });

  it('starts at the workspace when that lies in another work tree', () => {
    expect(repositoryPaths('D:/a', 'D:\\a\\shop', win32, () => true)('shop/src/a.ts')).toBe('src/a.ts');
  });
});

describe('the comment', () => {
  it('is not created while no work is open', async () => {
    const findings = shop.findings.filter(({ level, waived }) => level === 'note' || waived);
    for (const answer of [migration(), migration({ packages: shop.packages, findings })].map(each => answerFor(each))) {
      expect((await runStep(answer)).summary).toBe(answer.markdown);
    }
    expect((await runStep(answerFor(migration()), {}, {})).summary).not.toContain('No comment');
    expect(api.writes).toEqual([]);
  });

  it('of release 0.1.0 is updated', async () => {
    api.comments.push({ id: 1, user: BOT, body: '<!-- mcp-v2-transforms 182029638ccb9206 -->\nWork remains' });
    await runStep(answerFor(migration()), { path: 'server/' });
    expect(api.writes).toEqual(['PATCH']);
  });

  it('is found on a later page and updated in place', async () => {
    api.comments.push(...Array.from({ length: 230 }, (_, index) => ({ id: index + 1, body: 'Hello', user: PERSON })));
    await runStep(answerFor(open));
    await runStep(answerFor(migration({ packages: shop.packages })));
    expect(api.writes).toEqual(['POST', 'PATCH']);
    expect(api.comments.at(-1).body).toContain('Nothing left to do');
  });

  it('is left alone when nothing changed, and is separate for each path', async () => {
    const answer = answerFor(open);
    for (const path of ['a', './a/', 'b']) await runStep(answer, { path });
    expect(api.writes).toEqual(['POST', 'POST']);
  });

  it("is never a person's copy of it, unless the token is that person's", async () => {
    await runStep(answerFor(open));
    api.comments[0].user = PERSON;
    await runStep(answerFor(shop));
    expect(api.writes).toEqual(['POST', 'POST']);
    api.caller = PERSON;
    await runStep(answerFor(migration()));
    expect(api.comments.map(({ body }) => body.includes('No MCP code'))).toEqual([true, false]);
  });

  it('is created again if it was deleted meanwhile', async () => {
    await runStep(answerFor(shop));
    api.refusals.PATCH = { status: 404, message: 'Not Found' };
    await runStep(answerFor(open));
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
    const answer = answerFor(open);
    const run = await runStep(answer);
    expect(run.status).toBe(0);
    expect(run.summary).toContain(`${answer.markdown}\n> No comment was written: `);
    expect(run.summary).toContain(reason);
  });

  it('is not written outside a pull request, or when turned off', async () => {
    const answer = answerFor(open);
    expect((await runStep(answer, {}, {})).summary).toContain('not for a pull request');
    expect((await runStep(answer, { comment: 'false' })).summary).toBe(answer.markdown);
    expect(api.writes).toEqual([]);
  });
});

describe('the job', () => {
  it('fails on open work only when asked', async () => {
    const strict = { 'fail-on-open-work': 'true' };
    const failed = await runStep(answerFor(open), strict);
    expect(failed.status).toBe(1);
    expect(failed.log.at(-1)).toMatch(/^::error::Work remains/);
    const waived = migration({ findings: [finding({ waived: true })] });
    expect(await runStep(answerFor(waived), strict)).toMatchObject({ status: 0, openWork: 'false' });
  });

  it('fails when a file does, after reporting', async () => {
    const run = await runStep(answerFor(shop));
    expect(run.status).toBe(1);
    expect(run.log).toContain('::error title=mcp-v2/failed-file,file=src/broken.ts,line=3::Unexpected token');
    expect(api.comments).toHaveLength(1);
  });

  it('fails with the cause when the run cannot start', async () => {
    useRealMigrate();
    const run = await runStep({}, { path: 'nowhere' });
    expect(run).toMatchObject({ status: 1, log: [expect.stringMatching(/^::error::.*nowhere/)] });
  });

  it('neither installs nor builds where the package came built', () => {
    const { status } = spawnSync('bash', ['-ec', `npm() { exit 9; }\n${action.runs.steps[0].run}`], {
      cwd: home,
      env: { ...process.env, REPOSITORY: 'acme/codemod', REF: 'v3', GITHUB_OUTPUT: join(workspace, 'outputs') },
    });
    expect(status).toBe(0);
    expect(readFileSync(join(workspace, 'outputs'), 'utf8')).toBe('repository=acme/codemod\nref=v3\n');
  });
});

describe('inputs', () => {
  it('reach one dry run', async () => {
    const { calls } = await runStep(answerFor(open), {
      path: 'check',
      only: 'imports, tasks',
      skip: 'tasks',
      zod: 'keep',
      'client-negotiation': 'pin',
      ignore: 'old "code"/**\n\n $HOME/{a,b}.ts \n',
      'serve-anyway': 'True',
    });
    expect(calls).toEqual([
      {
        path: './check',
        dryRun: true,
        only: ['imports', 'tasks'],
        skip: ['tasks'],
        zod: 'keep',
        clientNegotiation: 'pin',
        ignore: ['old "code"/**', '$HOME/{a,b}.ts'],
        serveAnyway: true,
      },
    ]);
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

it('the workflow to copy uses the Action from the package that it installs', () => {
  const [, install, step] = parse(readFileSync('docs/workflow.yml', 'utf8')).jobs.migration.steps;
  const [, folder] = /--prefix (\S+)/.exec(install.run);
  expect(install.run.split(' ').at(-1)).toBe(manifest.name);
  expect(step.uses).toBe(`./${folder}/node_modules/${manifest.name}`);
});
