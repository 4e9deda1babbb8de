import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';

const bin = path.resolve(process.env.MCP_V2_BIN ?? 'dist/bin/mcp-v2-transforms.js');
const folder = mkdtempSync(path.join(tmpdir(), 'verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = name => path.resolve('__testfixtures__/verify', `${name}.mjs`);
const stdio = (name, ...args) => ['--', process.execPath, fixture(name), ...args];
const read = file => readFileSync(path.join(folder, file), 'utf8');
const write = (file, text) => writeFileSync(path.join(folder, file), text);

function verify(...args) {
  const options = { cwd: folder, env: { ...process.env, NO_COLOR: '1' } };
  return new Promise<{ status; stdout: string; stderr: string }>(resolve => {
    execFile(process.execPath, [bin, 'verify', ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** The cells of a table row, one for each era. */
function row(stdout, label) {
  const rows = stdout.split('\n').map(line => line.split(/ {3,}/));
  return rows.find(cells => cells[0] === label)?.slice(1);
}

describe('telling stdio servers apart', () => {
  test('a migrated server passes', async () => {
    const { status, stdout, stderr } = await verify(...stdio('migrated'));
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
    const { status, stdout } = await verify(...stdio('noisy'));
    expect(stdout).toContain('non-protocol output');
    expect(stdout).toContain('  | Listening\\u001b[2J on stdio\n  | {"level":"info"}\n');
    expect(row(stdout, 'Server')[0]).toBe('two\\nlines\\u0007\\u202e 1');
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

  test('shows each change', async () => {
    const { status, stdout } = await verify('--against', 'v1.json', ...call, ...stdio('changed'));
    expect(stdout.slice(stdout.search(/^\d+ differences/m))).toMatchInlineSnapshot(`
      "11 differences from v1.json in 2025 and 2026-07-28:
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
    const { status, stdout } = await verify('--timeout', '3', ...stdio('hangs', 'hang.pids'));
    expect(stdout).toContain(
      'initialize did not finish within 3 s.\n  End of its log:\n    | waiting for the database',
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
    const stopped = createServer().listen(0, '127.0.0.1');
    await once(stopped, 'listening');
    const address = `127.0.0.1:${(stopped.address() as AddressInfo).port}`;
    await once(stopped.close(), 'close');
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
    ['--header needs --url', () => ['--header', 'Key: hidden', ...stdio('v1')]],
    ['starts with http://', () => ['--url', origin.replace('http://', '')]],
    ['cannot hold credentials', () => ['--url', origin.replace('//', '//me:hidden@')]],
    ['--call takes', () => ['--call', 'add', ...stdio('v1')]],
    ['--call takes', () => ['--call', 'add', '[1]', ...stdio('v1')]],
    ['--timeout takes', () => ['--timeout', 'soon', ...stdio('v1')]],
    ['Allowed choices', () => ['--era', '2024', ...stdio('v1')]],
    ['no such file', () => ['--against', 'missing.json', ...stdio('v1')]],
    ['would overwrite', () => ['--save', 'a.json', '--against', './a.json', ...stdio('v1')]],
  ])('wrong usage of either transport: %s', async (message, args) => {
    const { status, stdout, stderr } = await verify(...args());
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('hidden');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  });
});
