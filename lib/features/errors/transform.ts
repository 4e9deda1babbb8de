import type { Analysis } from '../../mcp/analysis';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { STRICTER_CLIENT } from '../clients';
import { moveHttpStatus } from './http-errors';
import { errorLeftoversIn } from './leftovers';
import { splitLocalCodes } from './local-codes';
import { moveOAuthErrors } from './oauth-errors';
import { splitProtocolErrors } from './protocol-errors';
import { ERROR_CLASS } from './rules';

const dealsWithErrors = ({ text }: SourceFile): boolean => /\wError|[eE]rrorCode|DOMException|[.{,] ?code\b/.test(text);

function splitErrors(edit: FileEdit, analysis: Analysis): void {
  if (!dealsWithErrors(edit.file)) return;
  splitLocalCodes(edit, analysis);
  splitProtocolErrors(edit, analysis);
  moveHttpStatus(edit, analysis);
  moveOAuthErrors(edit, analysis);
}

export const transform = {
  id: 'errors',
  purpose: 'Error checks follow the split into ProtocolError, SdkError and SdkHttpError',
  rules: [ERROR_CLASS, STRICTER_CLIENT],
  passes: [splitErrors],
  inspect: analysis => analysis.files.filter(dealsWithErrors).flatMap(file => errorLeftoversIn(analysis, file)),
} satisfies Transform;
