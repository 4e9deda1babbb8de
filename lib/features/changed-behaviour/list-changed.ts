// v1's McpServer announced that its lists may change, whatever it was told. v2 takes `listChanged: false` at its word.
import { factByFile, mentions, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { handlerReach, runsIn } from '../../mcp/reach';
import { methodCalls } from '../../mcp/serving/blocker';
import { observe, type Observation } from '../../rules/observation';
import { propertyNamed, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

const SENDER_OF_LIST = new Map([
  ['tools', 'sendToolListChanged'],
  ['prompts', 'sendPromptListChanged'],
  ['resources', 'sendResourceListChanged'],
]);

/** Whether the server says that a list has changed, or may change one. */
function mayChange(analysis: Analysis, server: Node, sender: string): boolean {
  const { flow } = analysis;
  const own = flow.sdkValuesOf(server, 'mcpServer').map(({ site }) => site);
  return methodCalls(analysis).some(
    ({ call, name, role, servers }) =>
      servers.some(site => site === undefined || own.includes(site)) &&
      (name === sender ||
        (role === 'registered' && /^(enable|disable|update|remove)$/.test(name)) ||
        (name.startsWith('register') && runsIn(handlerReach(analysis), call))),
  );
}

function denialsOf({ flow }: Analysis, options: Node | undefined, list: string): Node[] {
  const capabilities = flow.propertyOf(flow.propertyOf(flow.knownValuesOf(options), 'capabilities'), list);
  return capabilities
    .flatMap(value => (value.kind === 'object' && propertyNamed(value.node, 'listChanged')) || [])
    .filter(({ value }) => textOf(definitionOf(value)) === 'false');
}

const mayDeny = mentions(/\blistChanged\b/);

const deniedChangesIn = factByFile(
  (analysis): Node[] => {
    if (!mayDeny(analysis)) return [];
    const servers = runtimeFiles(analysis)
      .flatMap(file => [...file.find('NewExpression'), ...file.superCalls])
      .map(node => ({ node, server: node.type === 'NewExpression' ? node : node.callee }))
      .filter(({ server }) => analysis.flow.is(server, 'mcpServer'));
    return servers.flatMap(({ node, server }) =>
      [...SENDER_OF_LIST].flatMap(([list, sender]) => {
        const denials = denialsOf(analysis, node.arguments[1], list);
        return denials.length > 0 && mayChange(analysis, server, sender) ? denials : [];
      }),
    );
  },
  property => property,
);

export function unannouncedChangesIn(analysis: Analysis, file: SourceFile): Observation[] {
  const obstacle = 'v1 told clients that this list may change all the same. v2 tells them that it never does.';
  return deniedChangesIn(analysis, file).map(node => observe(CHANGED_BEHAVIOUR, node, obstacle, 'listChanged'));
}
