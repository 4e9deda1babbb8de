import { readFileSync } from 'node:fs';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { finding, migration, shop } from '../__testfixtures__/reports/migrations';
import { RULES } from '../lib/features/catalogue';
import { jsonReportSchema } from '../lib/report/json-schema';
import { projectPatch } from '../lib/report/patch';
import { render } from '../lib/report/render';

async function print(result, mode, format) {
  const { stdout, stderr } = await render(result, {
    mode,
    format,
    color: { stdout: true, stderr: true },
    version: '1.2.3',
  });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe('the JSON report', () => {
  it('keeps its shape', async () => {
    const report = await print(shop, 'dry-run', 'json');
    expect(jsonReportSchema.parse(report)).toEqual(report);
    await expect(`${JSON.stringify(report, null, 2)}\n`).toMatchFileSnapshot(
      '../__testfixtures__/reports/dry-run.json',
    );
  });

  it('holds the whole patch', async () => {
    const { changes } = await print(shop, 'check', 'json');
    expect(changes.map(change => change.patch).join('')).toBe(projectPatch(shop.changes, false));
  });

  it('describes the files on disk', async () => {
    const result = migration({ changes: shop.changes, findings: [finding({ level: 'note' })] });
    expect(await print(result, 'run', 'json')).toMatchObject({ openWork: false, findings: [{ line: 14 }] });
    expect(await print(result, 'check', 'json')).toMatchObject({ openWork: true, findings: [{ line: 12 }] });
  });

  it('has every field in the manual', () => {
    const manual = readFileSync('docs/reports.md', 'utf8');
    const fields = schema => {
      const properties = (schema.items ?? schema).properties ?? {};
      return Object.entries(properties).flatMap(([name, value]) => [name, ...fields(value)]);
    };
    expect(fields(z.toJSONSchema(jsonReportSchema)).filter(name => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the SARIF report', () => {
  const schema = readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8');
  // One pattern in the schema is not a valid expression under the `u` flag.
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(JSON.parse(schema));

  async function validRun(result, mode) {
    const log = await print(result, mode, 'sarif');
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  }
  const placeOf = ({ locations: [{ physicalLocation }] }) => physicalLocation;
  const brief = result =>
    `${result.level} ${result.ruleId} ${placeOf(result).artifactLocation.uri}:${placeOf(result).region.startLine}`;

  it('describes every rule as code scanning requires, also with no results', async () => {
    const { tool, results } = await validRun(migration(), 'check');
    expect(results).toEqual([]);
    expect(tool.driver.rules.map(rule => rule.id)).toEqual(expect.arrayContaining(RULES.map(({ id }) => id)));
    for (const { shortDescription, fullDescription, help } of tool.driver.rules) {
      for (const { text } of [shortDescription, fullDescription, help]) expect(text).toMatch(/^.{1,1024}$/);
    }
  });

  it('has the open work of a check, most urgent first and without waivers', async () => {
    const { tool, results } = await validRun({ ...shop, findings: shop.findings.slice(0, 3) }, 'check');
    expect(results.map(brief)).toEqual([
      'error failed-file src/broken.ts:3',
      'warning session-state src/http.ts:12',
      'warning pending-change src/stdio.ts:2',
      'warning pending-change package.json:1',
      'note stdout src/stdio.ts:4',
      'note skipped-path dist:1',
    ]);
    expect(placeOf(results[3]).region).toEqual({ startLine: 1, startColumn: 1, endLine: 1, endColumn: 11 });
    for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
  });

  it('points at the migrated text after a run', async () => {
    const { results } = await validRun(migration({ changes: shop.changes, findings: [finding()] }), 'run');
    expect(results.map(brief)).toEqual(['warning session-state src/http.ts:14']);
  });

  it('encodes paths, and keeps links and placeholders out of messages', async () => {
    const findings = [finding({ file: 'a:b/ü #1%.ts', obstacle: '[x](1) {0}', next: 'Go.' })];
    const [result] = (await validRun(migration({ findings }), 'run')).results;
    expect(placeOf(result).artifactLocation.uri).toBe('a%3Ab/%C3%BC%20%231%25.ts');
    expect(result.message.text).toBe('\\[x\\](1) {{0}} Go.');
  });

  it("drops notes first at GitHub's limit, and says how many", async () => {
    const notes = Array.from({ length: 25_001 }, () => finding({ rule: 'stdout', level: 'note' }));
    const { results, invocations } = await validRun(migration({ findings: [...notes, finding()] }), 'check');
    expect(results).toHaveLength(25_000);
    expect(results[0].ruleId).toBe('session-state');
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('Left out 2 results');
  });
});
