// What a transport passes to `onmessage` beside a message. Its `requestInfo` is `request` in v2, and a web Request.
import { words } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { isDeclared } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isSdk } from '../../mcp/flow/values';
import { observe, type Observation } from '../../rules/observation';
import { assignmentTo } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { usesIn } from '../context';
import { CHANGED_BEHAVIOUR } from './rules';

const MOVED = words('requestInfo');

/** The flow, once it knows what each `onmessage` hook is called with. */
const flowIntoHooks = fact(({ files, flow }): Flow => {
  const hooks = files
    .flatMap(file => file.membersNamed('onmessage'))
    .flatMap(member => flow.functionsOf(assignmentTo(member)?.right));
  for (const hook of hooks) flow.callFromSdk(hook, ['arguments', 'messageInfo'], undefined);
  return flow;
});

export function changedMessageInfoIn(analysis: Analysis, file: SourceFile): Observation[] {
  const flow = flowIntoHooks(analysis);
  const reads = usesIn(flow, file, MOVED)
    .filter(({ values }) => values.some(value => isSdk(value, 'messageInfo')))
    .map(({ node }) => observe(CHANGED_BEHAVIOUR, node, 'v2 passes no requestInfo to onmessage.', 'messageInfo'));
  const deliveries = file
    .methodCallsNamed('onmessage')
    .filter(({ arguments: [, info] }) =>
      flow
        .knownValuesOf(info)
        .some(value => value.kind === 'object' && !isDeclared(value) && declaresKey(value, 'requestInfo')),
    )
    .map(call =>
      observe(CHANGED_BEHAVIOUR, call, 'v2 ignores a requestInfo that is passed to onmessage.', 'messageInfo'),
    );
  return [...reads, ...deliveries];
}
