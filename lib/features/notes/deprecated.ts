import { groupBy } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { startOf, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { DEPRECATED } from './rules';

/** By the name of an SDK method, a protocol method or a class. */
const FEATURES: [names: RegExp, feature: string][] = [
  [/^(listRoots|sendRootsListChanged|roots\/list|notifications\/roots\/list_changed)$/, 'Roots'],
  [/^(createMessage|requestSampling|sampling\/createMessage)$/, 'Sampling'],
  [/^(sendLoggingMessage|setLoggingLevel|logging\/setLevel|notifications\/message)$/, 'Logging'],
  [/^SSE(Server|Client)Transport$/, 'The SSE transport'],
];

/** One note for each feature and file. */
export function deprecationNotes({ flow, handlers, files }: Analysis): Observation[] {
  const constructions = files.flatMap(file => file.find('NewExpression'));
  const named: { node: Node; name?: string }[] = [
    ...flow.sdkCalls,
    ...handlers.map(({ node, method }) => ({ node, name: method })),
    ...constructions.map(node => ({ node, name: flow.sdkName(node.callee) })),
  ];
  const uses = named.flatMap(({ node, name = '' }) =>
    FEATURES.filter(([names]) => names.test(name)).map(([, feature]) => ({ node, feature })),
  );
  const groups = groupBy(uses, ({ node, feature }) => `${feature} ${fileOf(node).path}`);
  return [...groups.values()].flatMap(group => {
    const [first] = group.sort((a, b) => startOf(a.node) - startOf(b.node));
    return first ? [observe(DEPRECATED, first.node, `${first.feature} is deprecated, and still works.`)] : [];
  });
}
