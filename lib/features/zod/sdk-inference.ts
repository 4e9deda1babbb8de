import { factByFile, type Analysis } from '../../mcp/analysis';
import { parentOf } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { isSdkSchema } from './crossings';
import { isUpgraded } from './plan';
import { zod3Uses } from './uses';

const INFERENCES = new Map([
  ['infer', 'InferOutput'],
  ['output', 'InferOutput'],
  ['TypeOf', 'InferOutput'],
  ['input', 'InferInput'],
]);

const inferencesIn = factByFile(
  analysis => zod3Uses(analysis).filter(({ kind, name }) => kind === 'type' && INFERENCES.has(name)),
  ({ node }) => node,
);

/** zod 3's `z.infer` refuses the SDK's schemas, which are of zod 4 in v2. The SDK's own helper takes either. */
export function inferWithSdk(edit: FileEdit, analysis: Analysis): void {
  for (const { name, node } of inferencesIn(analysis, edit.file)) {
    const reference = parentOf(node);
    const schema = reference?.type === 'TSTypeReference' ? reference.typeParameters?.params[0] : undefined;
    if (!analysis.flow.valuesOfType(schema).some(isSdkSchema) || isUpgraded(analysis, node)) continue;
    edit.replace(node, `${edit.sdk('StandardSchemaV1', 'type')}.${INFERENCES.get(name)}`);
  }
}
