import { factByFile, type Analysis } from '../../mcp/analysis';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import type { Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { schemaSites } from './sites';

/** The position of the schema among the type arguments of each SDK type that takes one. */
const SCHEMA_POSITIONS = new Map([
  ['ToolCallback', 0],
  ['AnyToolHandler', 0],
  ['PromptCallback', 0],
  ['BaseToolCallback', 2],
]);

const sitesIn = factByFile(schemaSites, ({ call }) => call);

/** The type arguments that tell the SDK of a schema, as in `ToolCallback<typeof shape>`. */
export function schemaTypesIn(analysis: Analysis, file: SourceFile): Node[] {
  const ofTypes = file.find('TSTypeReference').flatMap(({ typeName, typeParameters }) => {
    const [name] = typeParameters ? analysis.flow.meaningOf(typeName).map(sdkNameOf) : [];
    const position = SCHEMA_POSITIONS.get(name ?? '');
    return (position !== undefined && typeParameters?.params[position]) || [];
  });
  const ofCalls = sitesIn(analysis, file).flatMap(({ call }) => call.typeParameters?.params ?? []);
  return [...new Set([...ofTypes, ...ofCalls])];
}
