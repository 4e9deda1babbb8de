import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { verifyCommand } from '../lib/cli/verify-command';
import { UsageError } from '../lib/usage-error';
import { parseOptions } from '../lib/verify/options';
import { render } from '../lib/verify/report/render';
import { verify as verifyServer } from '../lib/verify/verify';
import { reservePort } from './support/ports';

const bin = path.resolve(process.env.MCP_V2_BIN ?? 'dist/bin/mcp-v2-transforms.js');
const folder = mkdtempSync(path.join(tmpdir(), 'verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = name => path.resolve('__testfixtures__/verify', `${name}.mjs`);
const RELEASED_BASELINE = path.resolve('__testfixtures__/verify/first-release-baseline.json');
const stdio = (name, ...args) => ['--', process.execPath, fixture(name), ...args];
const read = file => readFileSync(path.join(folder, file), 'utf8');
const write = (file, text) => writeFileSync(path.join(folder, file), text);

/** The command without a process of its own. Names of .json and .pids files are taken to be in the test's folder. */
async function verify(...args) {
  const outcome = { status: 2, stdout: '', stderr: '' };
  const command = verifyCommand().action(async (words, flags) => {
    const options = parseOptions(words, flags);
    const verification = await verifyServer(options, new AbortController().signal);
    outcome.stdout = stripVTControlCharacters(render(verification, options)).replaceAll(folder + path.sep, '');
    outcome.status = verification.ok ? 0 : 1;
  });
  const located = args.map(arg => (/\.(json|pids)$/.test(arg) ? path.resolve(folder, arg) : arg));
  await command
    .exitOverride()
    .parseAsync(located, { from: 'user' })
    .catch(error => {
      if (!(error instanceof UsageError)) throw error;
      outcome.stderr = error.message;
    });
  return outcome;
}

function verifyWithBin(...args) {
  const options = { cwd: folder, env: { ...process.env, NO_COLOR: '1' } };
  return new Promise<{ status; stdout: string; stderr: string }>(resolve => {
    execFile(process.execPath, [bin, 'verify', ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

const closedAddress = async () => `127.0.0.1:${await reservePort()}`;

/** The cells of a table row, one for each era. */
function row(stdout, label) {
  const rows = stdout.split('\n').map(line => line.split(/ {3,}/));
  return rows.find(cells => cells[0] === label)?.slice(1);
}

describe('telling stdio servers apart', () => {
  test('a migrated server passes', async () => {
    const { status, stdout, stderr } = await verifyWithBin(...stdio('migrated'));
    expect(stdout).toMatchInlineSnapshot(`
      "                     2025         2026-07-28
      Connected            yes          yes
      Protocol             2025-11-25   2026-07-28
      Server               shop 1.0.0   shop 1.0.0
      Tools                3            3
      Prompts              1            1
      Resources            1            1
      Resource templates   1            1
      Schema dialect       2020-12      2020-12

      Fallback (server/discover, then initialize on the same connection): works

      The server speaks 2025 and 2026-07-28.
      "
    `);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test.each([
    ['v1', 'draft-07'],
    ['v2-on-2025', '2020-12'],
  ])('%s speaks 2025 only, in dialect %s', async (name, dialect) => {
    const { status, stdout } = await verify(...stdio(name));
    expect(row(stdout, 'Connected')).toEqual(['yes', 'no']);
    expect(row(stdout, 'Schema dialect')).toEqual([dialect, '-']);
    expect(stdout).toContain('same connection): works');
    expect(stdout).toContain('server/discover failed: error -32601: Method not found');
    expect(stdout).toContain('The server speaks 2025 only.');
    expect(status).toBe(1);
  });

  test('serveStdio(() => instance) passes each era and fails the fallback', async () => {
    const { status, stdout } = await verify(...stdio('singleton'));
    expect(row(stdout, 'Connected')).toEqual(['yes', 'yes']);
    expect(stdout).toContain('Failed in the fallback:\n  initialize failed: error -32601');
    expect(stdout).toContain('serveStdio(() => server)');
    expect(status).toBe(1);
  });

  test('a factory that is complete only the first time fails the fallback', async () => {
    const { status, stdout } = await verify(...stdio('registers-once'));
    expect(stdout).toContain('Failed in the fallback:\n  tools/list names other tools');
    expect(status).toBe(1);
  });

  test('a server that refuses 2025 clients fails', async () => {
    const { status, stdout } = await verify(...stdio('migrated', 'reject'));
    expect(stdout).toContain('The server speaks 2026-07-28 only');
    expect(status).toBe(1);
  });

  test('a factory that throws is a crash, not a refused era', async () => {
    const { stdout } = await verify('--era', '2026-07-28', ...stdio('throws'));
    expect(stdout).toContain('The server broke down (error -32603) in 2026-07-28.');
  });

  test('an era that does not exist is wrong usage', async () => {
    const { status, stderr } = await verifyWithBin('--era', '2024', ...stdio('v1'));
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('Allowed choices') });
  });

  test('--era passes a held server', async () => {
    const { status, stdout } = await verify('--era', '2025', ...stdio('v2-on-2025'));
    expect(row(stdout, 'Connected')).toEqual(['yes']);
    expect(stdout).not.toContain('Fallback');
    expect(status).toBe(0);
  });
});

describe('lists and calls', () => {
  test('follows cursors, and takes a declared but missing list as empty', async () => {
    const { status, stdout } = await verify(...stdio('paged', 'finite'));
    expect(row(stdout, 'Tools')).toEqual(['70', '70']);
    expect(row(stdout, 'Resources')).toEqual(['0', '0']);
    expect(status).toBe(0);
  });

  test.each([
    ['circular', 'page 4 repeats an earlier cursor'],
    ['endless', 'the list had not ended after 1000 pages'],
  ])('gives up on %s cursors', async (mode, message) => {
    const { status, stdout } = await verify('--era', '2025', ...stdio('paged', mode));
    expect(stdout).toContain(`tools/list failed: ${message}`);
    expect(status).toBe(1);
  });

  test('makes each call in each era, and goes on after one that fails', async () => {
    const calls = ['--call', 'add', '{"a":"x"}', '--call', 'add', '{"a":1,"b":2}'];
    const { status, stdout } = await verify(...calls, ...stdio('migrated'));
    expect(stdout).toContain('Called add in 2025: {"content":[{"type":"text","text":"3"}]}');
    expect(stdout).toContain('Called add in 2026-07-28: {"content":[{"type":"text","text":"3"}]}');
    expect(stdout).toContain('Failed in 2025 and 2026-07-28:\n  tools/call add failed: Input validation error');
    expect(status).toBe(1);
  });

  test('names stray stdout, and prints no control character from the server', async () => {
    const { status, stdout } = await verifyWithBin('--era', '2025', ...stdio('noisy'));
    expect(stdout).toContain('non-protocol output');
    expect(stdout).toContain('  | Listening\\x1b[2J on stdio\n  | {"level":"info"}\n');
    expect(row(stdout, 'Server')[0]).toBe('two\\nlines\\x07\\u202e 1');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{C}/u);
    expect(status).toBe(0);
  });
});

describe('baselines', () => {
  const call = ['--call', 'add', '{"a":1,"b":2}'];
  beforeAll(async () => {
    const { status, stdout } = await verify('--era', '2025', '--save', 'v1.json', ...call, ...stdio('v1'));
    expect(stdout).toContain('Saved 2025 to v1.json.');
    expect(status).toBe(0);
  });

  test('v1 with zod 3 and v2 with zod 4 do not differ', async () => {
    const { status, stdout } = await verify('--against', 'v1.json', ...call, ...stdio('migrated'));
    expect(stdout).toContain('No difference from v1.json in 2025 and 2026-07-28.');
    expect(status).toBe(0);
  });

  test('a baseline of the first release still opens, with its calls', async () => {
    const { status, stdout } = await verify(
      '--era',
      '2025',
      '--against',
      RELEASED_BASELINE,
      ...call,
      ...stdio('migrated'),
    );
    expect(stdout).toContain('first-release-baseline.json in 2025.\n\nThe server speaks 2025.');
    expect(status).toBe(0);
  });

  test('secrets in the environment and the command are neither shown nor saved', async () => {
    vi.stubEnv('SHOP_API_KEY', 'hidden-0001');
    vi.stubEnv('DATABASE_URL', 'postgres://shop:hidden-0002@db/shop');
    const script = `import(${JSON.stringify(pathToFileURL(fixture('plain')))}).then(({ serve }) => {
      const told = [process.env.SHOP_API_KEY, process.env.DATABASE_URL, process.argv[2]].join(' ');
      console.log(told);
      serve(told);
    })`;
    const server = ['--', process.execPath, '-e', script, '--', '--token', 'hidden-0003'];
    const { stdout } = await verify('--era', '2025', '--save', 'secret.json', ...server);
    for (const text of [stdout, read('secret.json')]) {
      expect(text).toContain('[redacted] postgres://shop:[redacted]@db/shop [redacted]');
    }
  });

  test('shows each change', async () => {
    const { status, stdout } = await verify('--against', 'v1.json', ...call, ...stdio('changed'));
    expect(stdout.slice(stdout.search(/^\d+ differences/m))).toMatchInlineSnapshot(`
      "12 differences from v1.json in 2025 and 2026-07-28:
        capability resources: removed
        tool add: description changed
          - "Add two numbers"
          + "Add numbers"
        tool add, argument a: description changed
          - "First"
          + (none)
        tool add, argument b: now optional
        tool add, argument round: added, optional
        tool order: removed
        tool crash: removed
        tool refund: added
        prompt greet, argument tone: required changed
          - false
          + true
        resource shop://hours: removed
        resource template shop://items/{id}: removed
        call add: content changed
          - [{"type":"text","text":"3"}]
          + [{"type":"text","text":"4"}]

      The server speaks 2025 and 2026-07-28, but differs from the baseline.
      "
    `);
    expect(status).toBe(1);
  });

  test('saves the era that works although the other fails', async () => {
    const { status } = await verify('--save', 'partial.json', ...stdio('v1'));
    const { version, eras } = JSON.parse(read('partial.json'));
    expect({ status, version, eras: Object.keys(eras) }).toEqual({ status: 1, version: 1, eras: ['2025'] });
  });

  test('keeps the old file when the server cannot be read', async () => {
    write('kept.json', 'old');
    const { stdout } = await verify('--save', 'kept.json', '--', process.execPath, '-e', '');
    expect(stdout).toContain('Did not save kept.json: no era could be read.');
    expect(read('kept.json')).toBe('old');
  });

  test('fails when the file cannot be written', async () => {
    const { status, stdout } = await verify('--era', '2025', '--save', 'none/a.json', ...stdio('v1'));
    expect(stdout).toContain('Did not save none/a.json: its folder does not exist.');
    expect(status).toBe(1);
  });

  const format = 'mcp-v2-transforms/verify-baseline';
  test.each([
    ['not JSON', '{"format'],
    ['not written by verify --save', '{"version":1}'],
    ['format version 2 and this release reads 1', JSON.stringify({ format, version: 2 })],
    ['damaged at eras.', JSON.stringify({ format, version: 1, eras: {} })],
    ['damaged at eras.2025.tools', JSON.stringify({ format, version: 1, eras: { 2025: { tools: 3 } } })],
  ])('refuses a file: %s', async (message, text) => {
    write('bad.json', text);
    const { status, stdout, stderr } = await verify('--against', 'bad.json', ...stdio('v1'));
    expect(stderr).toContain(message);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  });
});

describe('servers that do not work', () => {
  test('a command that is not there', async () => {
    const { status, stdout } = await verify('--', './no-such-server');
    expect(stdout).toContain(
      'Failed in 2025, 2026-07-28 and the fallback:\n  Could not start ./no-such-server: no such',
    );
    expect(status).toBe(1);
  });

  test('a crash at start-up shows the end of stderr', async () => {
    const script = 'for (let n = 1; n <= 100; n++) console.error("line " + n); process.exitCode = 3';
    const { status, stdout } = await verify('--', process.execPath, '-e', script);
    expect(stdout).toContain('The server exited with status 3.\n  End of its log:\n    | line 81\n');
    expect(stdout).toContain('| line 100\n');
    expect(status).toBe(1);
  });

  test('a crash in a call', async () => {
    const { status, stdout } = await verify('--era', '2026-07-28', '--call', 'crash', '{}', ...stdio('migrated'));
    expect(stdout).toContain('tools/call crash failed. The server exited with status 7.');
    expect(stdout).toContain('| out of stock');
    expect(status).toBe(1);
  });

  test('a line that never ends', async () => {
    const script = 'process.stdout.write("x".repeat(11 * 2 ** 20)); process.stdin.resume()';
    const { status, stdout } = await verify('--era', '2025', '--', process.execPath, '-e', script);
    expect(stdout).toContain('more than 10 MiB to stdout');
    expect(status).toBe(1);
  });
});

describe.skipIf(process.platform === 'win32')('no process is left', () => {
  function running(pid) {
    try {
      process.kill(pid, 0);
      // A zombie has ended; in a container, nothing may come to collect it.
      return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  }
  const pids = file => JSON.parse(read(file));

  test('after a hang, which ends the run', async () => {
    const timers = vi.spyOn(globalThis, 'setTimeout');
    const run = verify('--timeout', '99', ...stdio('hangs', 'hang.pids'));
    // The time is up once the server has started, however long that takes.
    await vi.waitFor(() => pids('hang.pids'), { timeout: 60_000 });
    const [expire] = timers.mock.calls.find(([, delay]) => delay === 99_000)!;
    expire();
    const { status, stdout } = await run;
    expect(stdout).toContain(
      'initialize did not finish within 99 s.\n  End of its log:\n    | waiting for the database',
    );
    expect(row(stdout, 'Connected')).toEqual(['no', 'not tried']);
    expect(pids('hang.pids').map(running)).toEqual([false, false]);
    expect(status).toBe(1);
  });

  test('after a crash that leaves a grandchild holding the pipes', async () => {
    const { stdout } = await verify('--era', '2025', ...stdio('hangs', 'crash.pids', 'exit'));
    expect(stdout).toContain('The server exited with status 4.');
    expect(pids('crash.pids').map(running)).toEqual([false, false]);
  });

  test('and a grandchild that holds no pipe gets to tidy up first', async () => {
    await verify('--era', '2025', ...stdio('tidies-up', 'tidy.pids'));
    expect(pids('tidy.pids').map(running)).toEqual([false]);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('after %s', async (signal, expected) => {
    const args = [bin, 'verify', '--timeout', '100', ...stdio('hangs', `${signal}.pids`)];
    const child = spawn(process.execPath, args, { cwd: folder });
    const started = await vi.waitFor(() => pids(`${signal}.pids`), { timeout: 60_000 });
    expect(started.map(running)).toEqual([true, true]);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([expected, null]);
    expect(started.map(running)).toEqual([false, false]);
  });
});

describe('HTTP', () => {
  let server: ChildProcess;
  let origin: string;
  beforeAll(async () => {
    server = spawn(process.execPath, [fixture('http')], { stdio: ['ignore', 'pipe', 'inherit'] });
    origin = String(await once(server.stdout!, 'data')).trim();
  });
  afterAll(() => void server.kill());

  test('a migrated server passes', async () => {
    const { status, stdout } = await verify('--url', `${origin}/migrated`);
    expect(row(stdout, 'Tools')).toEqual(['3', '3']);
    expect(row(stdout, 'Reply type')).toEqual(['SSE', 'JSON']);
    expect(row(stdout, 'Session header')).toEqual(['no', 'no']);
    expect(status).toBe(0);
  });

  test('a v1 server speaks 2025 only, and is left with no session', async () => {
    const { status, stdout } = await verify('--url', `${origin}/v1`);
    expect(row(stdout, 'Reply type')).toEqual(['JSON', '-']);
    expect(row(stdout, 'Session header')).toEqual(['yes', '-']);
    expect(stdout).toContain('server/discover failed: HTTP 400');
    expect(stdout).toContain('same connection): works');
    expect(stdout).toContain('The server speaks 2025 only.');
    expect(await (await fetch(`${origin}/sessions`)).text()).toBe('0');
    expect(status).toBe(1);
  });

  test('a change of reply type or session header is a difference, within an era only', async () => {
    await verify('--url', `${origin}/v1`, '--era', '2025', '--save', 'http.json');
    const { status, stdout } = await verify('--url', `${origin}/migrated`, '--against', 'http.json');
    expect(stdout).toContain('2 differences from http.json in 2025:\n  HTTP: reply changed\n    - "JSON"\n    + "SSE"');
    expect(stdout).toContain('HTTP: session changed');
    expect(stdout).toContain('No difference from http.json in 2026-07-28.');
    expect(status).toBe(1);
  });

  test('a declared but missing list is empty in both eras', async () => {
    const { status, stdout } = await verify('--url', `${origin}/no-lists`);
    expect(row(stdout, 'Prompts')).toEqual(['0', '0']);
    expect(status).toBe(0);
  });

  test('headers are sent, and kept out of the report and the file when the server echoes them', async () => {
    const header = ['--header', 'Authorization: Bearer right-token-0123', '--header', 'X-Api-Version: 1'];
    const more = ['--call', 'whoami', '{}', '--save', 'private.json'];
    const { status, stdout, stderr } = await verify('--url', `${origin}/private`, ...header, ...more);
    expect(read('private.json')).toContain('Acts for [redacted]');
    expect(stdout + stderr + read('private.json')).not.toContain('right-token');
    expect(status).toBe(0);
  });

  const token = ['--header', 'Authorization: Bearer right-token-0123'];

  test.each([
    ['guarded', ['HTTP 401', 'HTTP 401'], 'The server speaks 2025 and 2026-07-28.'],
    ['guards-2025', ['HTTP 401', 'served'], 'The server lets in a client without credentials in 2026-07-28.'],
    ['migrated', ['served', 'served'], 'Warning: the server also lists its tools for a client without'],
  ])('a request without the credentials, at /%s', async (route, cells, message) => {
    const { status, stdout } = await verify('--url', `${origin}/${route}`, ...token);
    expect(row(stdout, 'Without credentials')).toEqual(cells);
    expect(stdout).toContain(message);
    expect(status).toBe(route === 'guards-2025' ? 1 : 0);
  });

  test('a guard that is gone, or left only on the opening request, fails against a baseline', async () => {
    const headers = [...token, '--header', 'X-Scope: read'];
    await verify('--url', `${origin}/guarded`, ...headers, '--era', '2025', '--save', 'guarded.json');
    for (const route of ['migrated', 'guards-opening']) {
      const { status, stdout } = await verify('--url', `${origin}/${route}`, ...headers, '--against', 'guarded.json');
      expect(stdout).toContain('is served, although it got HTTP 401 before.');
      expect(stdout).toContain('without credentials in 2025 and 2026-07-28.');
      expect(status).toBe(1);
    }
  });

  test.each([
    [401, 'The server wants credentials'],
    [403, 'The server forbids the request'],
    [429, 'The server limits requests'],
    [500, 'The server broke down'],
    [503, 'The server broke down'],
  ])('HTTP %i has its own verdict', async (code, message) => {
    const { status, stdout } = await verify('--url', `${origin}/modern-status?code=${code}`);
    expect(stdout).toContain(`${message} (HTTP ${code}) in 2026-07-28.`);
    expect(stdout).not.toContain('2025 only');
    expect(status).toBe(1);
  });

  test('finds the HTTP+SSE transport, which has no 2026-07-28', async () => {
    const { stdout } = await verify('--url', `${origin}/sse`, '--call', 'add', '{"a":1,"b":2}');
    expect(row(stdout, 'Reply type')).toEqual(['HTTP+SSE', '-']);
    expect(stdout).toContain('Called add in 2025: {"content":[{"type":"text","text":"3"}]}');
    expect(stdout).toContain('same connection): works');
    expect(stdout).toContain('HTTP+SSE has no 2026-07-28, so pass --era 2025.');
  });

  test('--sse sends the headers, and tries without them', async () => {
    const { status, stdout } = await verify('--url', `${origin}/private-sse`, '--sse', ...token);
    expect(row(stdout, 'Without credentials')).toEqual(['HTTP 401']);
    expect(status).toBe(0);
  });

  const number = { type: 'number' };
  test.each([
    ['a closed tuple', { prefixItems: [number], items: false }, [1], false],
    ['a tuple with another rest', { prefixItems: [number], items: { type: 'string' } }, [1], false],
    ['an open tuple', { prefixItems: [number] }, [1], true],
    ['a draft-07 tuple', { items: [number] }, [1], true],
    ['a pattern that does not compile', { pattern: '\\_' }, '_', false],
    ['a keyword that draft-07 lacks', { unevaluatedProperties: false }, { a: 1 }, true],
  ])('takes an output with %s as the 1.x client does', async (_, schema, value, isTaken) => {
    const url = new URL(`${origin}/output`);
    url.searchParams.set('case', JSON.stringify([{ type: 'object', properties: { value: schema } }, { value }]));
    const client = new Client({ name: 'v1', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(url));
    const [called] = await Promise.allSettled([client.listTools().then(() => client.callTool({ name: 'locate' }))]);
    await client.close();
    expect(called.status === 'fulfilled').toBe(isTaken);

    const listed = await verify('--era', '2025', '--url', url.href);
    expect(listed.status === 0).toBe(isTaken);
    const { stdout } = await verify('--era', '2025', '--url', url.href, '--call', 'locate', '{}');
    expect(stdout.includes('Called locate')).toBe(isTaken);
  });

  describe('beyond the lists', () => {
    const calls = [
      ...[
        '--call',
        'pay',
        '{"amount":1}',
        'pay',
        '{"amount":-1}',
        'pay',
        '{"amount":500}',
        'gone',
        '{}',
        'shred',
        '{}',
      ],
      ...['--prompt', 'plan', '{}', '--read', 'desk://nothing', '--answers', 'answers.json'],
    ];
    beforeAll(async () => {
      write('answers.json', JSON.stringify({ elicitation: [{ when: 'Shred', content: { sure: true } }] }));
      await verify('--url', `${origin}/desk-v1`, '--era', '2025', '--save', 'desk.json', ...calls);
    });

    test('a right migration passes, although v2 words its refusals differently and a resource varies', async () => {
      const { status, stdout } = await verify('--url', `${origin}/desk`, '--against', 'desk.json', ...calls);
      expect(stdout).toContain('Called shred in 2026-07-28: {"content":[{"type":"text","text":"shredded: true"}]}');
      expect(stdout).toContain('Called pay in 2025: refused: Over the limit');
      expect(stdout).toContain(
        'No difference from desk.json in 2025 and 2026-07-28.\n  Note: read desk://clock: varies',
      );
      expect(row(stdout, 'Resources read')).toEqual(['2', '2']);
      expect(status).toBe(0);
    });

    test('a wrong one is shown, in JSON too', async () => {
      const args = ['--against', 'desk.json', '--format', 'json', ...calls];
      const { status, stdout } = await verify('--url', `${origin}/desk-flawed`, ...args);
      const { ok, comparisons } = JSON.parse(stdout);
      expect(comparisons.map(({ era }) => era)).toEqual(['2025', '2026-07-28']);
      for (const { differences } of comparisons) {
        expect(differences.map(({ subject, change }) => `${subject}: ${change}`)).toEqual([
          'server: instructions changed',
          'capability logging: removed',
          'get plan: messages changed',
          'read desk://vault: contents changed',
          'complete plan city: values changed',
          'call pay: no longer refused',
          'call pay: refusal changed',
          'call shred: questions changed',
        ]);
      }
      expect({ ok, status }).toEqual({ ok: false, status: 1 });
    });

    test('calls no tool and saves no resource unless asked', async () => {
      await verify('--url', `${origin}/desk`, '--save', 'unasked.json');
      expect(read('unasked.json')).toContain('desk://vault');
      expect(read('unasked.json')).not.toMatch(/tools\/call|combination/);
    });

    test('a question without an answer fails', async () => {
      write('other.json', JSON.stringify({ elicitation: [{ when: 'Pay', action: 'decline' }] }));
      const { status, stdout } = await verify(
        '--url',
        `${origin}/desk`,
        '--answers',
        'other.json',
        '--call',
        'shred',
        '{}',
      );
      expect(stdout).toContain('--answers has nothing for the question: Shred it all?');
      expect(status).toBe(1);
    });
  });

  test('writes Markdown in which the text of a server stays text', async () => {
    const { stdout } = await verify('--url', `${origin}/migrated`, '--format', 'markdown', '--read', 'x://```@all');
    expect(stdout).toMatch(
      /^### MCP server verification failed\n\nThe server failed a check\.\n\n\| {2}\| 2025 \| 2026-07-28 \|\n/,
    );
    expect(stdout).toContain('| Server | `shop 1.0.0` | `shop 1.0.0` |');
    expect(stdout).toMatch(/\n````text\n[^]*x:\/\/```@all[^]*\n````\n$/);
  });

  test('does not take another program on the port for the server that it starts', async () => {
    const { status, stdout } = await verify('--url', `${origin}/migrated`, '--', process.execPath, '-e', '');
    expect(stdout).toContain(`Something already listens at ${origin}.`);
    expect(status).toBe(1);
  });

  test.each([
    [
      'console.log("no database"); process.exit(3)',
      '30',
      'exited with status 3.\n  End of its log:\n    | no database',
    ],
    ['setTimeout(() => {}, 60_000)', '0.2', 'Nothing listened at'],
  ])('says why a server that it starts never listens: %s', async (script, timeout, message) => {
    const url = `http://${await closedAddress()}/mcp`;
    const { status, stdout } = await verify('--url', url, '--timeout', timeout, '--', process.execPath, '-e', script);
    expect(stdout).toContain(message);
    expect(status).toBe(1);
  });

  test('finds the port of a server behind a script, among those that it opens for other things', async () => {
    const script = `const other = http.createServer((req, res) => {
      res.writeHead(404).end();
      import(${JSON.stringify(pathToFileURL(fixture('plain')))}).then(({ serve }) => serve(process.env.TOLD, '0'));
    });
    const probe = net.createServer().listen(0, () => probe.close(() => other.listen(0)));`;
    const parent = `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(script)}], { stdio: 'inherit' })`;
    const flags = ['--era', '2025', '--env', 'TOLD=a=b', '--save', 'auto.json', '--url', 'http://localhost:auto/mcp'];
    const { status } = await verify(...flags, '--', process.execPath, '-e', parent);
    expect(status).toBe(0);
    expect(JSON.parse(read('auto.json')).eras['2025'].tools).toMatchObject([{ description: 'a=b' }]);
  });

  test('says how a server that it started ended, although its socket closed first', async () => {
    const port = await reservePort();
    const crash = 'req => { req.socket.destroy(); setTimeout(process.exit, 50, 5); }';
    const server = ['--', process.execPath, '-e', `http.createServer(${crash}).listen(${port}, '127.0.0.1')`];
    const { stdout } = await verify('--url', `http://127.0.0.1:${port}/mcp`, ...server);
    expect(stdout).toContain('The server exited with status 5.');
    expect(row(stdout, 'Connected')).toEqual(['no', 'not tried']);
  });

  test('a refusal gives its status without the credentials', async () => {
    const header = ['--header', 'Authorization: Bearer wrong-token-0123'];
    const { status, stdout } = await verify('--url', `${origin}/private`, ...header, '--save', 'refused.json');
    expect(stdout).toContain('initialize failed: HTTP 401: Unknown credentials [redacted]');
    expect(stdout).not.toContain('wrong-token');
    expect(existsSync(path.join(folder, 'refused.json'))).toBe(false);
    expect(status).toBe(1);
  });

  test.each([
    ['2025', 'initialize'],
    ['2026-07-28', 'server/discover'],
  ])('a hang in %s', async (era, step) => {
    const { status, stdout } = await verify('--url', `${origin}/hangs`, '--era', era, '--timeout', '0.2');
    expect(stdout).toContain(`${step} did not finish within 0.2 s.`);
    expect(status).toBe(1);
  });

  test('a server that has stopped', async () => {
    const address = await closedAddress();
    const { status, stdout } = await verify('--url', `http://${address}/mcp?key=hidden`);
    expect(stdout).toContain(`Could not reach http://${address}: connect ECONNREFUSED`);
    expect(stdout).not.toContain('hidden');
    expect(status).toBe(1);
  });

  test.each([
    ['Name a server', () => []],
    ['needs quotes', () => ['--url', origin, '--header', 'Authorization:', 'Bearer', 'hidden']],
    ['--header number 1 is not a valid', () => ['--url', origin, '--header', 'Bearer hidden']],
    ['--header number 1 is not a valid', () => ['--url', origin, '--header', 'Key: hidden\nmore']],
    ['--env number 1 is not a valid', () => ['--env', 'hidden', ...stdio('v1')]],
    ['--env needs the command', () => ['--env', 'A=hidden', '--url', origin]],
    ['auto needs the command', () => ['--url', 'http://localhost:auto/mcp']],
    ['--header needs --url', () => ['--header', 'Key: hidden', ...stdio('v1')]],
    ['starts with http://', () => ['--url', origin.replace('http://', '')]],
    ['cannot hold credentials', () => ['--url', origin.replace('//', '//me:hidden@')]],
    ['--call takes', () => ['--call', 'add', ...stdio('v1')]],
    ['--call takes', () => ['--call', 'add', '[1]', ...stdio('v1')]],
    ['--timeout takes', () => ['--timeout', 'soon', ...stdio('v1')]],
    ['--prompt takes', () => ['--prompt', 'greet', ...stdio('v1')]],
    ['--sse needs --url', () => ['--sse', ...stdio('v1')]],
    ['HTTP+SSE has no', () => ['--sse', '--era', '2026-07-28', '--url', origin]],
    ['needs the command', () => ['--against-ref', 'HEAD', '--url', origin]],
    ['not both', () => ['--against-ref', 'HEAD', '--against', 'a.json', ...stdio('v1')]],
    ['Unrecognized keys', () => ['--answers', RELEASED_BASELINE, ...stdio('v1')]],
    ['no such file', () => ['--against', 'missing.json', ...stdio('v1')]],
    ['would overwrite', () => ['--save', 'a.json', '--against', './a.json', ...stdio('v1')]],
  ])('wrong usage of either transport: %s', async (message, args) => {
    const { status, stdout, stderr } = await verify(...args());
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('hidden');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  });
});
