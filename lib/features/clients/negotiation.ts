import { fact, factByFile, isInTest, mentions, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { isWaived } from '../../rules/markers';
import { calledMember, literalText, parentOf, propertyNamed, startOf, statementOf } from '../../source/ast';
import { printBraces } from '../../source/print';
import type { Pass, Transform } from '../../transform/transform';
import { clientOf, constructionsIn, mayShareClient, type Construction } from './calls';
import { canDiscoverInstead, legacyUses, type LegacyUse } from './legacy-uses';
import { CLIENT_ERA, CLIENT_NEGOTIATION } from './rules';
import { addOptions, hasOption } from './write';

const OPTION = 'versionNegotiation';

interface Client {
  node: Construction;
  /** `held` was asked to negotiate, and would break if it did. */
  state: 'negotiates' | 'chose 2025' | 'on 2025' | 'moves' | 'held';
  uses: LegacyUse[];
}

function stateOf(analysis: Analysis, node: Construction, uses: LegacyUse[]): Client['state'] {
  const { flow, project } = analysis;
  if (hasOption(flow, node, OPTION)) {
    const choices = flow.propertyOf(flow.knownValuesOf(node.arguments[1]), OPTION);
    const isLegacy = choices.some(
      choice => choice.kind === 'object' && literalText(propertyNamed(choice.node, 'mode')?.value) === 'legacy',
    );
    return isLegacy ? 'chose 2025' : 'negotiates';
  }
  if (!project.options.clientNegotiation || node.arguments.some(({ type }) => type === 'SpreadElement'))
    return 'on 2025';
  return uses.every(use => canDiscoverInstead(analysis, use) || isWaived(use.node, CLIENT_ERA)) ? 'moves' : 'held';
}

const clients = fact((analysis): Client[] =>
  analysis.files
    .flatMap(file => constructionsIn(analysis.flow, file))
    .map(node => {
      const uses = legacyUses(analysis).filter(use => mayShareClient(analysis, clientOf(analysis.flow, node), use));
      return { node, uses, state: stateOf(analysis, node, uses) };
    }),
);

const usesOf = (analysis: Analysis, ...states: Client['state'][]): LegacyUse[] => [
  ...new Set(clients(analysis).flatMap(({ state, uses }) => (states.includes(state) ? uses : []))),
];

const clientsIn = factByFile(clients, ({ node }) => node);
const pingsIn = factByFile(
  analysis => usesOf(analysis, 'moves', 'negotiates').filter(use => canDiscoverInstead(analysis, use)),
  ({ node }) => node,
);

const namesOption = mentions(new RegExp(OPTION));
const mayNegotiate = (analysis: Analysis): boolean =>
  analysis.project.options.clientNegotiation !== undefined || namesOption(analysis);

const setNegotiation: Pass = (edit, analysis) => {
  if (!mayNegotiate(analysis)) return;
  const braces = (...items: string[]): string => printBraces(items, edit.style);
  const isAuto = analysis.project.options.clientNegotiation === 'auto';
  for (const { node } of clientsIn(analysis, edit.file).filter(({ state }) => state === 'moves')) {
    const mode = isAuto ? edit.string('auto') : braces(`pin: ${edit.string('2026-07-28')}`);
    addOptions(edit, node, [`${OPTION}: ${braces(`mode: ${mode}`)}`]);
  }
  for (const { node } of pingsIn(analysis, edit.file)) {
    const client = edit.file.textOf(calledMember(node)!.object);
    const discover = `${client}.discover(${node.arguments.map(argument => edit.file.textOf(argument)).join(', ')})`;
    const choice = `${client}.getProtocolEra() === ${edit.string('modern')} ? ${discover} : `;
    const standsAlone = /^(ExpressionStatement|ReturnStatement|VariableDeclarator)$/.test(parentOf(node)?.type ?? '');
    // Without semicolons, a parenthesis at the start of a statement would call the line above.
    const opening = edit.style.semicolon === '' && startOf(statementOf(node)) === startOf(node) ? ';(' : '(';
    edit.wrap(node, standsAlone ? choice : opening + choice, standsAlone ? '' : ')');
  }
};

setNegotiation.isLikelyNeeded = mayNegotiate;

function inspect(analysis: Analysis): Observation[] {
  const obstacle = analysis.project.options.clientNegotiation
    ? `This client's arguments are spread, so ${OPTION} could not be added and it speaks only the 2025 protocol.`
    : 'This client speaks only the 2025 protocol.';
  const notes = clients(analysis)
    .filter(({ state, node }) => state === 'on 2025' && !isInTest(analysis, node))
    .map(({ node }) => observe(CLIENT_NEGOTIATION, node, obstacle));
  const todos = (state: Client['state'], outcome: string): Observation[] =>
    usesOf(analysis, state)
      .filter(use => !canDiscoverInstead(analysis, use))
      .map(use => observe(CLIENT_ERA, use.node, use.obstacle + outcome, use.cause));
  return [...notes, ...todos('negotiates', ''), ...todos('held', ' So this client was left on 2025.')];
}

export const transform = {
  id: 'client-negotiation',
  purpose: 'Sets versionNegotiation on each Client, if asked to',
  rules: [CLIENT_NEGOTIATION, CLIENT_ERA],
  passes: [setNegotiation],
  inspect,
} satisfies Transform;
