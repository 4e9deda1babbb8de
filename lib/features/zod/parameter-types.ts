// `Parameters<McpServer['registerTool']>` reads the last overload. v1 had one, and v2's last takes only shapes of zod 4.
import { packageOf, type Analysis } from '../../mcp/analysis';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { isZod } from '../../mcp/flow/values';
import { observe, type Observation } from '../../rules/observation';
import { ancestorsOf, literalText, parentOf, type Node } from '../../source/ast';
import { textOf } from '../../source/source-file';
import { REGISTRATION } from '../registration';
import { demands } from './demands';
import { schemaSites, type SchemaSite } from './sites';

const [CONFIG, CALLBACK] = ['1', '2'];

const keyOfIndex = (index: Node): string | undefined =>
  index.type === 'TSLiteralType' ? literalText(index.literal) : undefined;

/** The name of the method, in `McpServer['name']` or `typeof server.name`. */
function serverMethodOf({ flow }: Analysis, type: Node | undefined): string | undefined {
  if (type?.type === 'TSIndexedAccessType') {
    const owner = type.objectType;
    const isServer =
      owner.type === 'TSTypeReference' && flow.meaningOf(owner.typeName).some(each => sdkNameOf(each) === 'McpServer');
    return isServer ? keyOfIndex(type.indexType) : undefined;
  }
  const name = type?.type === 'TSTypeQuery' ? type.exprName : undefined;
  return name?.type === 'TSQualifiedName' && flow.is(name.left, 'mcpServer') ? name.right.name : undefined;
}

/** A cast is not held to the type, and the other fields of a config are as they were. */
function isHarmless(type: Node): boolean {
  const parent = parentOf(type);
  if (parent?.type === 'TSIndexedAccessType') return !/Schema$/.test(keyOfIndex(parent.indexType) ?? 'Schema');
  return ancestorsOf(type).find(node => !/^TS\w*Type/.test(node.type))?.type === 'TSAsExpression';
}

/** Whether a schema that is no shape of zod 4 comes to this registration in a config from elsewhere. */
function needsOtherConfig(analysis: Analysis, { call, values, places }: SchemaSite): boolean {
  const isInCall = (node: Node): boolean => ancestorsOf(node).includes(call);
  const isOfZod3 = demands(analysis).some(
    ({ node, origins, site }) => origins.some(({ major }) => major === 3) && (site?.call === call || isInCall(node)),
  );
  const isWrittenInCall = places.every(({ node, isConfig }) => !isConfig && isInCall(node));
  return isOfZod3 || (!isWrittenInCall && values.some(value => isZod(value, 'schema')));
}

export function overloadedParameterTypes(analysis: Analysis): Observation[] {
  const files = analysis.files.filter(file => file.isTypeScript && file.text.includes('Parameters<'));
  return files
    .flatMap(file => file.find('TSIndexedAccessType'))
    .flatMap(type => {
      const list = type.objectType;
      if (list.type !== 'TSTypeReference' || textOf(list.typeName) !== 'Parameters' || isHarmless(type)) return [];
      const method = serverMethodOf(analysis, list.typeParameters?.params[0]);
      const sites = schemaSites(analysis).filter(
        site => site.method === method && packageOf(analysis, site.call) === packageOf(analysis, type),
      );
      const overload = `In v2 this is from another overload of ${method}`;
      const position = textOf(type.indexType);
      if (position === CONFIG && sites.some(site => needsOtherConfig(analysis, site)))
        return [observe(REGISTRATION, type, `${overload}, which takes only bare shapes of zod 4.`, 'overload')];
      if (position === CALLBACK && sites.some(({ key }) => key !== 'outputSchema'))
        return [observe(REGISTRATION, type, `${overload}, whose callback gets each argument as unknown.`, 'overload')];
      return [];
    });
}
