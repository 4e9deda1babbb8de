import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { code, codeBlock, prose } from '../../report/markdown-text';
import type { VerifyOptions } from '../options';
import type { Survey } from '../survey';
import type { Verification } from '../verify';
import { details } from './details';
import { table } from './table';
import { verdict } from './verdict';

/** GitHub takes 65,536 characters in a comment. */
const LONGEST_DETAILS = 55_000;

export function render(verification: Verification, options: VerifyOptions): string {
  return { text, markdown, json }[options.format](verification, options);
}

function text(verification: Verification, options: VerifyOptions): string {
  const rows = table(verification, options);
  const widthOf = (column: number): number => Math.max(...rows.map(cells => cells[column]?.length ?? 0));
  return paragraphs([
    rows.map(cells =>
      cells
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('   ')
        .trimEnd(),
    ),
    ...details(verification),
    [(verification.ok ? colors.green : colors.red)(verdict(verification))],
  ]);
}

function markdown(verification: Verification, options: VerifyOptions): string {
  const [heading, ...body] = table(verification, options);
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  // A backslash before the escape of a bar would undo it.
  const cell = (content: string): string =>
    /^(\d+|yes|no|-)$/.test(content) ? content : code(content.replace(/\\(?=\|)/g, '\\ ')).replaceAll('|', '\\|');
  const rows = heading
    ? [heading, heading.map(() => '---'), ...body.map(([label = '', ...cells]) => [label, ...cells.map(cell)])]
    : [];

  const lines = stripVTControlCharacters(paragraphs(details(verification)))
    .split('\n')
    .slice(0, -1);
  let length = 0;
  const shown = lines.filter(line => (length += line.length + 1) <= LONGEST_DETAILS);
  return paragraphs([
    [`### MCP server verification ${verification.ok ? 'passed' : 'failed'}`],
    [prose(verdict(verification))],
    rows.map(row),
    shown.length > 0 ? [codeBlock('text', shown)] : [],
    shown.length < lines.length ? [`${lines.length - shown.length} more lines are left out.`] : [],
  ]);
}

function json(verification: Verification): string {
  const { ok, reference, comparisons, saved } = verification;
  const report = {
    format: 'mcp-v2-transforms/verify-report',
    version: 1,
    ok,
    verdict: verdict(verification),
    ...surveyJson(verification),
    against: reference && { name: reference.label, ...(reference.survey && surveyJson(reference.survey)) },
    comparisons,
    saved,
  };
  return JSON.stringify(report, null, 2) + '\n';
}

function surveyJson({ attempts, setback }: Survey): object {
  const connections = [...attempts.values()].map(({ opening, connected, snapshot, failures, status, evidence }) => ({
    name: opening,
    connected: connected !== undefined,
    ...connected,
    failures,
    status,
    log: failures.length > 0 ? evidence.log : undefined,
    strayStdout: evidence.strayStdout,
    offer: snapshot,
  }));
  return { notStarted: setback, connections };
}

function paragraphs(sections: string[][]): string {
  return sections
    .filter(lines => lines.length > 0)
    .map(lines => lines.join('\n') + '\n')
    .join('\n');
}
