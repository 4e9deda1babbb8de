// The ways to pick out `initialize` other than comparing with its name: lists, sets, patterns and prefixes.
import {
  calledMember,
  callOf,
  literalText,
  memberOn,
  methodName,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';

const isMethodOfMessage = (node: Node | undefined): boolean =>
  node !== undefined && /method/i.test(textOf(node) + textOf(definitionOf(node)));

/** The calls that look a message's method up in this list, or in a constant or a set that is made from it. */
export function lookUpsIn(list: Node): Call[] {
  const user = userOf(list);
  if (user?.type === 'NewExpression') return lookUpsIn(user);
  if (user?.type === 'VariableDeclarator') return bindingOf(user.id)?.references.flatMap(lookUpsIn) ?? [];
  const member = memberOn(list);
  const call = member && callOf(member);
  return call && /^(has|includes|indexOf)$/.test(methodName(call) ?? '') && isMethodOfMessage(call.arguments[0])
    ? [call]
    : [];
}

/** `/^init/.test(method)` and `method.startsWith('init')`. */
export function partialMatchesIn(file: SourceFile): Call[] {
  const namesInitialize = (node: Node | undefined): boolean => {
    const pattern = node && definitionOf(node);
    return /init/i.test((pattern?.type === 'RegExpLiteral' ? pattern.pattern : literalText(pattern)) ?? '');
  };
  return file.methodCallsNamed(/^(test|startsWith|includes|match)$/).filter(call => {
    const [name = '', receiver, argument] = [methodName(call), calledMember(call)?.object, call.arguments[0]];
    if (name === 'test') return namesInitialize(receiver) && isMethodOfMessage(argument);
    return namesInitialize(argument) && isMethodOfMessage(receiver);
  });
}
