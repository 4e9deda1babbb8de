// What the schemas that reach the SDK ask of zod.
import { flatMap, groupBy } from '../../collections';
import { GLOBAL, type Value } from '../../flow/values';
import { declarationOf } from '../../manifest/versions';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { invocationsOfSdk } from '../../mcp/calls-to';
import type { Flow } from '../../mcp/flow/flow';
import { HELPER } from '../../mcp/flow/values';
import { isCall, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { majorOf, originsOf, zodImportsOf, type Origin } from './majors';
import { fieldsOf, isFromType } from './shapes';
import { schemaSites, type SchemaSite } from './sites';

/** A schema on its way into the SDK, with the copies of zod that may have made it. */
export interface Demand {
  node: Node;
  values: Value[];
  origins: Origin[];
  /** How the adapter could be put in: around `node`, or around the site's key of the config at `node`. */
  form: 'schema' | 'config' | 'hidden' | 'adapted';
  site?: SchemaSite;
}

export const isAdapter = (flow: Flow, callee: Node, name = /^zod[34]$/): boolean => {
  const value = flow.importOf(callee);
  return value?.module === HELPER && name.test(value.name);
};

export const isZod3Adapter = (flow: Flow, node: Node): boolean =>
  isCall(node) && isAdapter(flow, node.callee, /^zod3$/);

export const adapterCalls = fact((analysis): Call[] =>
  invocationsOfSdk(analysis, /^zod[34]$/)
    .filter(isCall)
    .filter(call => call.arguments.length === 1 && isAdapter(analysis.flow, call.callee)),
);

const packagesImportingZod = fact(analysis => {
  const files = analysis.files.filter(file => zodImportsOf(file).length > 0);
  return new Set(files.map(file => packageOf(analysis, file.program)));
});

function possibleOrigins(analysis: Analysis, values: Value[], node: Node): Origin[] {
  const origins = originsOf(analysis, values, node);
  // What `eval`, `Reflect.get` and their kin give says nothing of who made it.
  const isFromRuntime = (value: Value): boolean => value.kind === 'foreign' && value.module === GLOBAL;
  const isMade = fieldsOf(analysis.flow, values).some(field => !isFromType(field) && !isFromRuntime(field));
  if (origins.length > 0 || isMade || isEmptyObject(definitionOf(node))) return origins;

  // What comes from out of sight is taken to be of the package's own zod, if it has any.
  const pkg = packageOf(analysis, node);
  const hasZod =
    packagesImportingZod(analysis).has(pkg) || (pkg && declarationOf(analysis.project.packages, pkg, 'zod'));
  return hasZod ? [{ major: majorOf(analysis, 'zod', pkg), pkg }] : [];
}

const isEmptyObject = (node: Node): boolean => node.type === 'ObjectExpression' && node.properties.length === 0;

export const demands = fact((analysis): Demand[] => {
  const { flow } = analysis;
  const demand = (node: Node, form: Demand['form'], values: Value[], site?: SchemaSite): Demand => {
    const present = values.filter(({ kind }) => kind !== 'nothing');
    const isAbsent = values.length > 0 && present.length === 0;
    return { node, form, site, values: present, origins: isAbsent ? [] : possibleOrigins(analysis, present, node) };
  };
  const ofSites = flatMap(schemaSites(analysis), site => {
    if (site.places.length === 0) return [demand(site.call, 'hidden', site.values, site)];
    return site.places.map(({ node, isConfig }) =>
      isConfig
        ? demand(node, 'config', flow.propertyOf(flow.knownValuesOf(node), site.key), site)
        : demand(node, 'schema', flow.knownValuesOf(node), site),
    );
  });
  const adapted = adapterCalls(analysis).map(call => demand(call, 'adapted', flow.knownValuesOf(call.arguments[0])));
  // Two registrations can share one config.
  const distinct = flatMap(groupBy(ofSites, ({ node }) => node).values(), group => [
    ...new Map(group.map(each => [each.site?.key, each])).values(),
  ]);
  return [...distinct, ...adapted].filter(({ origins }) => origins.length > 0);
});
