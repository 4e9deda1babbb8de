// The schemas of zod 4 that v2 cannot list for every client, and that so get the helper file's `zod4`.
import { append, closure } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { isZodSpecifier } from '../../sdk/specifier';
import { calledMember, returnedBy, type Node } from '../../source/ast';
import { contentsOf, makersOf } from './contents';
import { demands, type Demand } from './demands';
import { staysOnZod3 } from './plan';
import { fieldsOf, isFromType } from './shapes';

const isMini = (specifier: string): boolean => isZodSpecifier(specifier) && specifier.includes('mini');

const tuples = fact(({ files, flow }) => {
  const isTuple = (value: Value): boolean =>
    value.kind === 'import' && isZodSpecifier(value.module) && value.name === 'tuple';
  const calls = files.filter(file => file.text.includes('tuple')).flatMap(file => file.calls);
  return calls.filter(call => flow.knownValuesOf(call.callee).some(isTuple));
});

/** The calls of zod whose schema has a tuple somewhere inside. */
const tupleHolders = fact(analysis => {
  const { files, flow } = analysis;
  const isOfZod = (value: Value): boolean =>
    value.kind === 'member' ? value.owner.kind === 'zod' : value.kind === 'import' && isZodSpecifier(value.module);
  const wholes = new Map<Node, Node[]>();
  for (const call of files.flatMap(file => file.calls).filter(({ callee }) => flow.knownValuesOf(callee).some(isOfZod))) {
    const given = call.arguments.flatMap(node => [node, ...flow.functionsOf(node).flatMap(returnedBy)]);
    const values = [calledMember(call)?.object, ...given].flatMap(node => flow.knownValuesOf(node));
    for (const part of makersOf(contentsOf(flow, values))) append(wholes, part, call);
  }
  return closure<Node>(tuples(analysis), part => wholes.get(part) ?? []);
});

export const isOfMini = ({ flow }: Analysis, values: Value[]): boolean =>
  fieldsOf(flow, values).some(value => value.kind === 'zod' && isMini(value.module));

function obstacleTo(analysis: Analysis, { site, values }: Demand): string | undefined {
  const { flow } = analysis;
  if (isOfMini(analysis, values))
    return 'This schema is of zod/mini, which the types of v2 refuse.';
  if (site?.key !== 'outputSchema' || tuples(analysis).length === 0) return undefined;
  // A schema that comes from out of sight may be any.
  const mayHoldTuple =
    values.every(isFromType) || makersOf(contentsOf(flow, values)).some(maker => tupleHolders(analysis).has(maker));
  return mayHoldTuple ? 'v2 lists a tuple in this output schema in a form that makes 1.x clients refuse every result.' : undefined;
}

export const needingOldListing = fact(analysis =>
  demands(analysis).flatMap(demand => {
    const obstacle = demand.form === 'adapted' || staysOnZod3(analysis, demand) ? undefined : obstacleTo(analysis, demand);
    return obstacle ? [{ ...demand, obstacle }] : [];
  }),
);
