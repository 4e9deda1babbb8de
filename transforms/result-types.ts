import { factByFile, type Analysis } from '../lib/analysis/analysis';
import type { FileEdit } from '../lib/engine/file-edit';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { writeCast, type Cast } from '../lib/rewrite/result-types/cast';
import { castsOfStructuredContent, castsOfToolSchemas } from '../lib/rewrite/result-types/changed-fields';
import { castsForHandler } from '../lib/rewrite/result-types/handler-results';
import { endOf, startOf } from '../lib/source/ast';

const handlerCastsIn = factByFile(
  analysis => analysis.handlers.flatMap(handler => castsForHandler(analysis, handler)),
  ({ node }) => node,
);

const lengthOf = ({ node }: Cast): number => endOf(node) - startOf(node);

function addCasts(edit: FileEdit, analysis: Analysis): void {
  const { file } = edit;
  if (!file.isTypeScript) return;
  const casts = [
    ...handlerCastsIn(analysis, file),
    ...castsOfStructuredContent(analysis.flow, file),
    ...castsOfToolSchemas(analysis.flow, file),
  ];
  // Handlers share helpers, so a node can be asked for twice. Inner nodes are wrapped first.
  const distinct = new Map(casts.map(cast => [cast.node, cast]));
  for (const cast of [...distinct.values()].sort((a, b) => lengthOf(a) - lengthOf(b))) writeCast(edit, cast);
}

export const transform: Transform = {
  id: 'result-types',
  purpose: "Gives widened tool tables and results the SDK's types",
  rules: [],
  passes: [addCasts],
};

export default standalone(transform);
