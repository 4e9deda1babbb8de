// Where a test reads the config that the code gave to a double of `registerTool` or `registerPrompt`.
import type * as t from '@babel/types';
import type { Flow } from '../../mcp/flow/flow';
import {
  assignmentTo,
  callOf,
  isCall,
  keyOf,
  literalText,
  memberOn,
  methodName,
  userOf,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { membersIn, spiesIn } from './doubles';
import { RecordedCalls, type ArgumentUse } from './recorded-calls';
import { followDefinition, matchesAnything } from './registration-doubles';

function recordedUses(flow: Flow, file: SourceFile, method: string): ArgumentUse[] {
  const calls = new RecordedCalls(flow);
  const mentions = file.membersNamed(method).filter(member => !callOf(member));
  const definitions = [
    ...membersIn(file).filter(member => keyOf(member) === method),
    ...spiesIn(file).filter(spy => literalText(spy.arguments[1]) === method),
    ...mentions.flatMap(member => assignmentTo(member)?.right ?? []),
  ];
  for (const definition of definitions) followDefinition(calls, definition);
  for (const mention of mentions.filter(member => !assignmentTo(member))) calls.follow(mention);
  return calls.uses;
}

export function recordedConfigReads(flow: Flow, file: SourceFile, method: string): Member[] {
  return recordedUses(flow, file, method).flatMap(use => {
    if (use.kind === 'list') return readsThrough(use.items[1]);
    return use.kind === 'index' && use.position === 1 ? readsOn(use.node) : [];
  });
}

/** The fields of the config in `toHaveBeenCalledWith(name, { ... })`, also within `expect.objectContaining`. */
export function expectedConfigFields(flow: Flow, file: SourceFile, method: string): t.ObjectProperty[] {
  return recordedUses(flow, file, method).flatMap(use => {
    const given = use.kind === 'expectation' ? use.items[1] : undefined;
    const config = isCall(given) && methodName(given) === 'objectContaining' ? given.arguments[0] : given;
    const fields = config?.type === 'ObjectExpression' ? config.properties : [];
    return fields.filter(field => field.type === 'ObjectProperty').filter(({ value }) => !matchesAnything(value));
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
