import { childHolding, enclosingFunction, parentOf, startOf, statementOf, type Node } from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import type { FileEdit } from '../../transform/file-edit';
import { runsOf, textAt } from '../factory';
import type { SharedTransport } from './shared-transport';
import type { Route } from './shared-uses';

/** Gives a route a server of its own. `name` is asked for only if the route needs a variable for it. */
export function openServer(edit: Editor, route: Route, creation: string, name: () => string): void {
  const { mentions, transport } = route;
  const receiver = mentions[0]!;
  const inline = creation.startsWith('await ') ? `(${creation})` : creation;
  if (transport) return moveTransport(edit, route, transport, inline);
  if (mentions.length === 1 && !wouldContinueLine(edit, receiver, inline)) return edit.replace(receiver, inline);

  const local = name();
  const first = mentions.reduce((a, b) => (startOf(a) < startOf(b) ? a : b));
  const statement = childHolding(parentOf(statementOf(receiver))!, first)!;
  edit.insertAbove(statement, `const ${local} = ${creation}${edit.style.semicolon}`);
  for (const mention of mentions) edit.replace(mention, local);
}

export function openStandIn(edit: FileEdit, route: Route): void {
  const { connection, mentions } = route;
  const name = edit.helper('standInFor');
  const [variable, value] = [bindingOf(connection.server), initializerOf(connection.server)];
  const isOnlyForRoute =
    variable?.references.every(use => mentions.includes(use)) &&
    enclosingFunction(variable.identifier) === enclosingFunction(connection.call);
  if (value && isOnlyForRoute) edit.wrap(value, `${name}(`, ')');
  else if (mentions.length === 1) edit.wrap(connection.server, `${name}(`, ')');
  else openServer(edit, route, `${name}(${edit.file.textOf(connection.server)})`, () => edit.freeName('standIn'));
}

/** Without semicolons, a statement that starts with a bracket is read as part of the one above. */
const wouldContinueLine = ({ file }: Editor, node: Node, text: string): boolean =>
  text.startsWith('(') && file.startsLine(node);

function moveTransport(edit: Editor, { connection }: Route, shared: SharedTransport, server: string): void {
  const { file, style } = edit;
  const connect = `await ${server}.connect(${file.textOf(connection.transport)})${style.semicolon}`;
  const comments = [
    file.commentsAbove(shared.declaration),
    [...file.commentsAbove(shared.connect), ...file.commentsIn(shared.connect)],
  ];
  for (const place of shared.places) {
    const indent = file.indentOf(place);
    const [aboveDeclaration = [], aboveConnect = []] = comments.map(above =>
      above.map(comment => file.textOf(comment)),
    );
    const lines = [...aboveDeclaration, textAt(shared.declaration, indent), ...aboveConnect, connect];
    edit.insertAbove(place, lines.join(`\n${indent}`));
  }
  for (const run of runsOf([shared.declaration, shared.connect])) edit.removeLines(run.start, run.end);
}
