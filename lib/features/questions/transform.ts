import { groupBy } from '../../collections';
import { emitHelper } from '../../helper/emit';
import { factByFile } from '../../mcp/analysis';
import { sdkPrefixOf, usesRequire } from '../../sdk/module-references';
import { startOf } from '../../source/ast';
import type { Pass, Transform } from '../../transform/transform';
import { takeContext } from '../context';
import { plannedSteps } from './plan';
import { KINDS } from './questions';
import { StepWriter } from './write';

const stepsIn = factByFile(plannedSteps, ({ call }) => call);

const askByRetry: Pass = (edit, analysis) => {
  const helperName = (name: string): string => (analysis.project.isWhole ? edit.helper(name) : name);
  const inOrder = stepsIn(analysis, edit.file).toSorted((a, b) => startOf(a.call) - startOf(b.call));
  for (const [source, steps] of groupBy(inOrder, step => step.source)) {
    const writer = new StepWriter(edit, source.fn, helperName);
    for (const step of steps) writer.write(step);
    writer.widenReturnType();
    takeContext(edit, source);
  }
};

/** Under `jscodeshift -t` there is no helper file, so its parts go at the end of the file that uses them. */
const appendHelpers: Pass = (edit, { project }) => {
  if (project.isWhole) return;
  const { file, style } = edit;
  const names = Object.values(KINDS).flatMap(({ helper }) => (file.globals.has(helper) ? helper : []));
  if (names.length === 0) return;
  const { path, text } = file;
  const form = { usesRequire: usesRequire(file, project.packages.isModule(path)), prefix: sdkPrefixOf(file) };
  edit.overwrite(0, text.length, emitHelper({ names, path, style, existing: text, ...form }));
};

export const transform = {
  id: 'client-requests',
  purpose: 'Handlers that start with a question ask 2026-07-28 clients by inputRequired',
  rules: [],
  passes: [askByRetry, appendHelpers],
} satisfies Transform;
