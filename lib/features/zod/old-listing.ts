// The schemas of zod 4 that v2 cannot list for every client, and that so get the helper file's `zod4`.
import { append, closure } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { callsTo } from '../../mcp/calls-to';
import { isZodSpecifier } from '../../sdk/specifier';
import { calledMember, isCall, returnedBy, type Node } from '../../source/ast';
import { contentsOf, makersOf } from './contents';
import { demands, type Demand } from './demands';
import { staysOnZod3 } from './plan';
import { isFromType, isMini, isOfMini } from './shapes';

const isZodFunction = (value: Value): boolean => value.kind === 'import' && isZodSpecifier(value.module);

/** For the call that made a schema, the calls that build on it. */
const wholes = fact(({ files, flow }) => {
  const isOfZod = (value: Value): boolean =>
    isZodFunction(value) || (value.kind === 'member' && value.owner.kind === 'zod');
  const edges = new Map<Node, Node[]>();
  for (const call of files.flatMap(file => file.calls)) {
    if (!flow.knownValuesOf(call.callee).some(isOfZod)) continue;
    const given = call.arguments.flatMap(node => [node, ...flow.functionsOf(node).flatMap(returnedBy)]);
    const values = [calledMember(call)?.object, ...given].flatMap(node => flow.knownValuesOf(node));
    for (const part of makersOf(contentsOf(flow, values))) append(edges, part, call);
  }
  return edges;
});

/** Makes a test of whether a schema or shape may have, anywhere inside, what one of these functions makes. */
function holding(isSource: (callee: Value) => boolean) {
  const holders = fact(analysis => {
    const sources = callsTo(analysis, callee => callee.kind === 'import' && isSource(callee)).filter(isCall);
    return closure<Node>(sources, part => wholes(analysis).get(part) ?? []);
  });
  return (analysis: Analysis, values: Value[]): boolean =>
    holders(analysis).size > 0 &&
    // A schema that comes from out of sight may be any.
    (values.every(isFromType) || makersOf(contentsOf(analysis.flow, values)).some(call => holders(analysis).has(call)));
}

const holdsMini = holding(isMini);
const holdsTuple = holding(callee => isZodFunction(callee) && 'name' in callee && callee.name === 'tuple');

function obstacleTo(analysis: Analysis, { site, values }: Demand): string | undefined {
  if (isOfMini(analysis.flow, values) || holdsMini(analysis, values))
    return 'This schema is built with zod/mini, which v2 does not take as it is.';
  return site?.key === 'outputSchema' && holdsTuple(analysis, values)
    ? 'v2 lists a tuple in this output schema in a form that makes 1.x clients refuse every result.'
    : undefined;
}

export const needingOldListing = fact(analysis =>
  demands(analysis).flatMap(demand => {
    const obstacle = demand.form !== 'adapted' && !staysOnZod3(analysis, demand) && obstacleTo(analysis, demand);
    return obstacle ? [{ ...demand, obstacle }] : [];
  }),
);
