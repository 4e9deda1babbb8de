// Where a tool's or prompt's schema is handed to the SDK, and where that schema can be rewritten.
import { unique, words } from '../../collections';
import { NOTHING, type Value } from '../../flow/values';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { ownArguments } from '../../mcp/handlers';
import { calledMember, isCall, methodName, type Call, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { libraryRegistrations, schemasUnderWay } from '../registration';
import { isSetElsewhere, placesOf, type Place } from './config-places';

/** One schema of one registration. */
export interface SchemaSite {
  call: Call;
  method: string;
  key: string;
  /** `update` takes no bare shape in v2, as `registerTool` still does. */
  isUpdate: boolean;
  values: Value[];
  /** Together, all that the schema can come from. Empty if the arguments hide it. */
  places: Place[];
}

const KEYS_OF_METHOD = new Map([
  ['registerTool', ['inputSchema', 'outputSchema']],
  ['registerPrompt', ['argsSchema']],
  ['update', ['paramsSchema', 'outputSchema', 'argsSchema']],
]);
const TAKE_CONFIG = words('registerTool registerPrompt');

export const schemaSites = fact((analysis): SchemaSite[] => {
  const methods = new Map<Call, string>(untypedRegistrations(analysis).map(call => [call, methodName(call) ?? '']));
  const registrations = new Set(analysis.handlers.map(({ node }) => node));
  for (const { node, owner, name } of analysis.flow.sdkCalls) {
    const takesSchemas = name === 'update' ? owner.role === 'registered' : registrations.has(node);
    if (isCall(node) && takesSchemas && KEYS_OF_METHOD.has(name)) methods.set(node, name);
  }
  const sites = [
    ...[...methods].map(([call, method]) => ({ call, method, args: ownArguments(analysis.flow, call) })),
    ...libraryRegistrations(analysis).map(each => ({
      ...each,
      args: ownArguments(analysis.flow, each.call)?.slice(1),
    })),
  ]
    .filter(({ call }) => analysis.project.canEdit(fileOf(call).path))
    .flatMap(({ call, method, args }) => sitesOfCall(analysis, call, method, args));
  return [...sites, ...sitesUnderWay(analysis)];
});

function sitesUnderWay(analysis: Analysis): SchemaSite[] {
  return [...schemasUnderWay(analysis)].map(([call, { key, value: node }]) => ({
    call,
    method: key === 'inputSchema' ? 'registerTool' : 'registerPrompt',
    key,
    isUpdate: false,
    values: analysis.flow.knownValuesOf(node).filter(value => value !== NOTHING),
    places: [{ node, isConfig: false }],
  }));
}

export const allPlaces = fact(analysis =>
  schemaSites(analysis).flatMap(site => site.places.map(place => ({ ...place, site }))),
);

function sitesOfCall(analysis: Analysis, call: Call, method: string, args?: Node[]): SchemaSite[] {
  const { flow } = analysis;
  const isUpdate = method === 'update';
  const config = args?.[isUpdate ? 0 : 1];
  return (KEYS_OF_METHOD.get(method) ?? []).flatMap(key => {
    const places = config ? placesOf(analysis, config, key) : [];
    const valuesAt = ({ node, isConfig }: Place): Value[] =>
      isConfig ? flow.propertyOf(flow.knownValuesOf(node), key) : flow.knownValuesOf(node);
    const found = config ? places.flatMap(valuesAt) : flow.propertyOf(hiddenArguments(analysis, call), key);
    const values = unique(found).filter(value => value !== NOTHING);
    const isOpaque = !config && hiddenArguments(analysis, call).length === 0 && isSetElsewhere(analysis, key);
    return places.length > 0 || values.length > 0 || isOpaque ? [{ call, method, key, isUpdate, values, places }] : [];
  });
}

/** All that a spread or `apply` may pass. */
function hiddenArguments({ flow }: Analysis, call: Call): Value[] {
  const passed = call.arguments.flatMap(node =>
    flow.knownValuesOf(node.type === 'SpreadElement' ? node.argument : node),
  );
  const lists = passed.filter(({ kind }) => kind === 'list');
  return [...passed, ...flow.propertyOf(lists, undefined)];
}

/** A plugin that is loaded by path gets its server from nowhere that can be seen, and its schemas count all the same. */
function untypedRegistrations(analysis: Analysis): Call[] {
  const { files, flow } = analysis;
  const untyped = files
    .flatMap(file => file.methodCallsNamed(TAKE_CONFIG))
    .filter(call => call.arguments.length === 3 && flow.knownValuesOf(calledMember(call)?.object).length === 0);
  if (untyped.length === 0) return [];
  const servers = files.flatMap(file => file.find('NewExpression')).filter(node => flow.is(node, 'mcpServer'));
  const withServer = new Set(servers.map(node => packageOf(analysis, node)));
  return untyped.filter(call => withServer.has(packageOf(analysis, call)));
}
