import type * as t from '@babel/types';
import { closure } from '../../collections';
import { constructorOf } from '../../flow/calls';
import type { Flow } from '../../flow/flow';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { closest, isClass, propertyNamed, unwrap, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { CLIENT_NEGOTIATION } from './rules';

type Construction = t.NewExpression | t.CallExpression;

const OPTION = 'versionNegotiation';

/** Whether the class is the SDK's Client, or a subclass that leaves the constructor to it. */
function takesClientOptions(flow: Flow, target: Node | null | undefined): boolean {
  const inheritedBy = (node: Node | null | undefined): (Node | null | undefined)[] =>
    flow
      .knownValuesOf(node)
      .flatMap(value => (value.kind === 'class' && !constructorOf(value.node) ? [value.node.superClass] : []));
  return [...closure([target], inheritedBy)].some(node => flow.sdkName(node) === 'Client');
}

/** Each `new Client(...)` and `super(...)` whose options do not choose a negotiation. */
function clientsOn2025(flow: Flow, file: SourceFile): Construction[] {
  const made = file.find('NewExpression').filter(({ callee }) => takesClientOptions(flow, callee));
  const inherited = file
    .find('CallExpression')
    .filter(call => call.callee.type === 'Super' && takesClientOptions(flow, closest(call, isClass)?.superClass));
  const hasOption = ({ arguments: [, options] }: Construction): boolean =>
    propertyNamed(options && unwrap(options), OPTION) !== undefined ||
    flow.propertyOf(flow.knownValuesOf(options), OPTION).some(({ kind }) => kind === 'object');
  return [...made, ...inherited].filter(construction => !hasOption(construction));
}

function setNegotiation(edit: FileEdit, { flow, project }: Analysis): void {
  const choice = project.options.clientNegotiation;
  if (!choice) return;
  const braces = (...items: string[]): string => printBraces(items, edit.style);
  const mode = choice === 'auto' ? edit.string('auto') : braces(`pin: ${edit.string('2026-07-28')}`);
  const property = `${OPTION}: ${braces(`mode: ${mode}`)}`;

  for (const { arguments: args } of clientsOn2025(flow, edit.file)) {
    const [info, options] = args;
    if (!info || args.some(({ type }) => type === 'SpreadElement')) continue;
    const literal = options && unwrap(options);
    const last = literal?.type === 'ObjectExpression' ? literal.properties.at(-1) : undefined;
    const isEmpty =
      literal?.type === 'ObjectExpression' || (literal?.type === 'Identifier' && literal.name === 'undefined');
    // Options from elsewhere are spread last, so that a choice made there wins.
    if (!options) edit.appendItems(info, [braces(property)]);
    else if (last) edit.appendItems(last, [property]);
    else if (isEmpty) edit.replace(literal, braces(property));
    else edit.wrap(options, `{${edit.style.pad}${property}, ...`, `${edit.style.pad}}`);
  }
}

function noteClients(analysis: Analysis): Observation[] {
  const obstacle = analysis.project.options.clientNegotiation
    ? `This client's arguments are spread, so ${OPTION} could not be added and it speaks only the 2025 protocol.`
    : 'This client speaks only the 2025 protocol.';
  return analysis.files
    .flatMap(file => clientsOn2025(analysis.flow, file))
    .filter(node => !isInTest(analysis, node))
    .map(node => observe(CLIENT_NEGOTIATION, node, obstacle));
}

export const transform = {
  id: 'client-negotiation',
  purpose: 'Sets versionNegotiation on each Client, if asked to',
  rules: [CLIENT_NEGOTIATION],
  passes: [setNegotiation],
  inspect: noteClients,
} satisfies Transform;
