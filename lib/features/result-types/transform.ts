import { factByFile, type Analysis } from '../../mcp/analysis';
import { endOf, startOf } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { writeCast, type Cast } from './cast';
import { castsOfStructuredContent, castsOfToolSchemas } from './changed-fields';
import { castsForHandler } from './handler-results';
import { castsForNarrowerTypes } from './narrower-types';
import { unfitSchemaTypes } from './own-tool-types';

const handlerCastsIn = factByFile(
  analysis => analysis.handlers.flatMap(handler => castsForHandler(analysis, handler)),
  ({ node }) => node,
);

const lengthOf = ({ node }: Cast): number => endOf(node) - startOf(node);

function addCasts(edit: FileEdit, analysis: Analysis): void {
  const { file } = edit;
  if (!file.isTypeScript) return;
  const casts = [
    ...castsForNarrowerTypes(analysis, file),
    ...handlerCastsIn(analysis, file),
    ...castsOfStructuredContent(analysis.flow, file),
    ...castsOfToolSchemas(analysis.flow, file),
  ];
  // Handlers share helpers, so a node can be asked for twice. Inner nodes are wrapped first.
  const distinct = new Map(casts.map(cast => [cast.node, cast]));
  for (const cast of [...distinct.values()].sort((a, b) => lengthOf(a) - lengthOf(b))) writeCast(edit, cast);
}

export const transform = {
  id: 'result-types',
  purpose: "Gives widened tool tables and results the SDK's types",
  rules: [],
  passes: [addCasts],
  inspect: unfitSchemaTypes,
} satisfies Transform;
