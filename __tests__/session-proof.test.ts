import fc from 'fast-check';
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';
import {
  AS_WRITTEN,
  GUARDS,
  HARMLESS,
  ONCE,
  STATE,
  WRAP_NAMES,
  projectFor,
  type Rewrite,
  type Scenario,
} from './session-scenarios';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 100);
const SEED = Number(process.env.PROPERTY_SEED ?? 20260728);

async function verdictOn(scenario: Scenario, rewrite: Rewrite, options = {}) {
  const files = projectFor(scenario, rewrite);
  const { packages, findings, failures } = await migrate({ ...options, path: makeTree(files), dryRun: true });
  expect(failures).toEqual([]);
  const todos = findings.filter(({ level }) => level === 'todo');
  return {
    era: packages[0].after.entryPoints[0].era,
    rules: todos.map(({ rule }) => rule),
    account: [...todos.map(({ obstacle }) => obstacle), ...Object.values(files).slice(1)].join('\n'),
  };
}

const rewrites = fc.record({
  wraps: fc.array(fc.constantFrom(...WRAP_NAMES), { maxLength: 3 }),
  name: fc.constantFrom('own', 'logger', 'config', 'sessions'),
  hops: fc.constantFrom(0, 0, 1, 2, 7),
  isUnresolved: fc.nat(4).map(n => n === 0),
});

test.for(Object.entries({ ...STATE, ...ONCE }))('held: %s', async ([, scenario]) => {
  const { era, rules, account } = await verdictOn(scenario, AS_WRITTEN);
  expect(era, account).toBe('2025');
  expect(rules, account).toContain('session-state');
});

test.for(Object.entries(GUARDS))('guard: %s', async ([, scenario]) => {
  const { era, rules, account } = await verdictOn(scenario, AS_WRITTEN, { serveAnyway: true });
  expect(era, account).toBe('2025');
  expect(rules, account).toContain('session-guard');
});

test.for(Object.entries(HARMLESS))('served: %s', async ([, scenario]) => {
  for (const rewrite of [AS_WRITTEN, { ...AS_WRITTEN, wraps: ['get' as const], hops: 6 }]) {
    const { era, rules, account } = await verdictOn(scenario, rewrite);
    expect({ era, rules }, account).toEqual({ era: 'both', rules: [] });
  }
});

test('a route that must be held is held however it is rewritten', { timeout: RUNS * 2000 }, async () => {
  const scenarios = fc.constantFrom(...Object.values({ ...STATE, ...ONCE }));
  const property = fc.asyncProperty(scenarios, rewrites, async (scenario, rewrite) => {
    const { era, account } = await verdictOn(scenario, rewrite);
    expect(era, account).toBe('2025');
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test('no rewrite lets a request skip a guard, even with --serve-anyway', { timeout: RUNS * 2000 }, async () => {
  const property = fc.asyncProperty(fc.constantFrom(...Object.values(GUARDS)), rewrites, async (scenario, rewrite) => {
    const { era, account } = await verdictOn(scenario, rewrite, { serveAnyway: true });
    expect(era, account).toBe('2025');
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS / 2 });
});

test.for([
  `// TODO(mcp-v2/session-state): Only 2025 clients use this map of transports, since 2026-07-28 has no sessions.
// Keep it while you serve 2025 clients and waive this TODO, or delete it along with the session routes.
`,
  '// mcp-v2-ignore(session-state): for 2025 clients\n',
])('the map of transports is a note, whatever an earlier release left above it', async comment => {
  const files = projectFor({}, AS_WRITTEN);
  const source = String(files['index.js']).replace('const open', `${comment}const open`);
  const { changes, findings } = await migrate({ path: makeTree({ ...files, 'index.js': source }), dryRun: true });
  const { after } = changes.find(({ file }) => file === 'index.js')!;
  expect(after).toContain(`}\n\n${comment.includes('TODO') ? '' : comment}const open`);
  expect(findings.filter(({ rule }) => rule.startsWith('session'))).toMatchObject([
    { rule: 'session-map', level: 'note' },
  ]);
});

test('the first run names every obstacle, and a waiver for each releases the route', async () => {
  const files = projectFor(
    { ...STATE.list, ...ONCE.slot, resumes: `${GUARDS.throws.resumes}\n${GUARDS.schema.resumes}` },
    AS_WRITTEN,
  );
  const { changes, findings } = await migrate({ path: makeTree(files), dryRun: true });
  const todos = findings.filter(({ level }) => level === 'todo').map(({ rule }) => rule);
  expect(todos.sort()).toEqual(['held-at-2025', 'session-guard', 'session-guard', 'session-state', 'session-state']);

  const migrated = Object.fromEntries(changes.map(({ file, after }) => [file, after]));
  const waived = migrated['index.js'].replace(/TODO\(mcp-v2\/(session-\w+)\).*\n.*/g, 'mcp-v2-ignore($1)');
  const second = await migrate({ path: makeTree({ ...migrated, 'index.js': waived }), dryRun: true });
  expect(second.packages[0].after.entryPoints).toMatchObject([{ era: 'both' }]);
});
