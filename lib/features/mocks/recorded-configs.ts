// Where a test reads the config that the code gave to a double of `registerTool` or `registerPrompt`.
import type { Flow } from '../../mcp/flow/flow';
import { assignmentTo, callOf, keyOf, literalText, memberOn, userOf, type Member, type Node } from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { membersIn, spiesIn } from './doubles';
import { RecordedCalls } from './recorded-calls';
import { followDefinition } from './registration-doubles';

export function recordedConfigReads(flow: Flow, file: SourceFile, method: string): Member[] {
  const calls = new RecordedCalls(flow);
  const mentions = file.members.filter(member => keyOf(member) === method && !callOf(member));
  const definitions = [
    ...membersIn(file).filter(member => keyOf(member) === method),
    ...spiesIn(file).filter(spy => literalText(spy.arguments[1]) === method),
    ...mentions.flatMap(member => assignmentTo(member)?.right ?? []),
  ];
  for (const definition of definitions) followDefinition(calls, definition);
  for (const mention of mentions.filter(member => !assignmentTo(member))) calls.follow(mention);
  return calls.uses.flatMap(use => {
    if (use.kind === 'list') return readsThrough(use.items[1]);
    return use.kind === 'index' && use.position === 1 ? readsOn(use.node) : [];
  });
}

function readsThrough(name: Node | null | undefined): Member[] {
  const binding = bindingOf(name ?? undefined);
  return binding && binding.writes.length === 0 ? readsOf(binding).flatMap(readsOn) : [];
}

function readsOn(config: Node): Member[] {
  const [member, user] = [memberOn(config), userOf(config)];
  if (member) return assignmentTo(member) ? [] : [member];
  return user?.type === 'VariableDeclarator' ? readsThrough(user.id) : [];
}
