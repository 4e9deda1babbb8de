import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { finding, migration, shop } from '../__testfixtures__/reports/migrations';
import { prose } from '../lib/report/markdown-text';
import { render } from '../lib/report/render';

const parser = new MarkdownIt({ html: true });
const print = async result =>
  (
    await render(result, {
      mode: 'dry-run',
      format: 'markdown',
      color: { stdout: true, stderr: true },
      version: '1.2.3',
    })
  ).stdout;

/** The page without its code, which is the part where GitHub looks for mentions and links. */
const outsideCode = markdown => parser.render(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, '');

describe('the Markdown report', () => {
  it('has the verdict, then the checklist, then collapsed diffs', async () => {
    await expect(await print(shop)).toMatchFileSnapshot('../__testfixtures__/reports/dry-run.md');
  });

  it.each([
    '@ODD',
    '`@ODD',
    '`` ` @ODD ``` x`',
    '<img src=ODD>',
    '</code></summary></details><h1>ODD',
    '[ODD](x) ![ODD](x) *ODD* _ODD_ ~~ODD~~ $ODD$ :ODD: &ODD; #1ODD',
    'https://example.com/ODD www.example.com/ODD',
    'x\n```\n\n# @ODD\r````\r@ODD',
  ])('keeps %j as code wherever it appears', async odd => {
    const state = {
      sdk: 'v1',
      sessionState: false,
      entryPoints: [{ file: odd, line: 1, transport: 'sse', era: '2025' }],
    };
    const markdown = await print(
      migration({
        changes: [{ file: odd, before: `${odd}\n\`\`\`\na\n`, after: `${odd}\n\`\`\`\n${odd}`, transforms: [] }],
        findings: [{}, { level: 'note' }, { waived: true }].map(kind => finding({ file: odd, obstacle: odd, ...kind })),
        failures: [{ file: odd, reason: odd }],
        skipped: [{ file: odd, reason: odd }],
        packages: [{ directory: odd, name: odd, before: state, after: state }],
        commands: [odd],
      }),
    );
    expect(markdown).toContain('ODD');
    expect(outsideCode(markdown)).not.toContain('ODD');
    expect(outsideCode(markdown).match(/<\/?details>/g)).toEqual(['<details>', '</details>']);
  });

  it('lets no mix of markup out of a message', () => {
    const unit = fc.constantFrom(...'`` ` @ < > * _ [ ] ( ) \\ & # : . ! a'.split(' '), ' ', '\n');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), message => {
        expect(outsideCode(`a ${prose(message)}`)).toMatch(/^<p>[a ().!:]*<\/p>\n$/);
      }),
      { numRuns: 2000, seed: 1 },
    );
  });

  it('names the diffs that it left out, and keeps the smaller ones after them', async () => {
    const huge = { file: 'huge.ts', after: 'a line\n'.repeat(20_000), transforms: [] };
    const markdown = await print({ ...shop, changes: [huge, ...shop.changes] });
    expect(markdown).toContain('- 1 diff: `huge.ts`\n');
    expect(markdown.match(/<details>/g)).toHaveLength(3);
  });

  it('fits in a comment however much there is, and accounts for every TODO', async () => {
    const files = Array.from({ length: 3000 }, (_, index) => `${'folder/'.repeat(10)}${index}.ts`);
    const markdown = await print({
      ...shop,
      changes: files.map(file => ({ file, after: 'a\n', transforms: [] })),
      findings: files.map((file, index) => finding({ file, obstacle: '@ '.repeat(index === 0 ? 100_000 : 1) })),
      failures: files.map(file => ({ file, reason: 'Unexpected token' })),
    });
    expect(markdown.length).toBeLessThanOrEqual(65_000);
    expect(markdown).toContain(`\n- ${3000 - markdown.match(/^- \[ \]/gm).length} TODOs\n`);
    expect(markdown).toMatch(/^- \d+ diffs: .* and \d+ more$/m);
  });
});
