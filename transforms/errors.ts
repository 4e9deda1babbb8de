import type { Analysis } from '../lib/analysis/analysis';
import type { FileEdit } from '../lib/engine/file-edit';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { moveHttpStatus } from '../lib/rewrite/errors/http-errors';
import { errorLeftoversIn } from '../lib/rewrite/errors/leftovers';
import { splitLocalCodes } from '../lib/rewrite/errors/local-codes';
import { moveOAuthErrors } from '../lib/rewrite/errors/oauth-errors';
import { splitProtocolErrors } from '../lib/rewrite/errors/protocol-errors';
import type { SourceFile } from '../lib/source/source-file';

const dealsWithErrors = ({ text }: SourceFile): boolean => /\wError|ErrorCode|\.code\b/.test(text);

function splitErrors(edit: FileEdit, analysis: Analysis): void {
  if (!dealsWithErrors(edit.file)) return;
  splitLocalCodes(edit, analysis);
  splitProtocolErrors(edit, analysis);
  moveHttpStatus(edit, analysis);
  moveOAuthErrors(edit, analysis);
}

export const transform: Transform = {
  id: 'errors',
  purpose: 'Error checks follow the split into ProtocolError, SdkError and SdkHttpError',
  rules: ['error-class'],
  passes: [splitErrors],
  inspect: analysis => analysis.files.filter(dealsWithErrors).flatMap(file => errorLeftoversIn(analysis, file)),
};

export default standalone(transform);
