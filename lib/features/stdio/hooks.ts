// `connect` calls the hooks that a transport already has, and `serveStdio` overwrites them. So they are put back.
import type { Analysis } from '../../mcp/analysis';
import { callbackOnlyLogs } from '../../mcp/logging';
import {
  assignmentTo,
  endOf,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  isMember,
  keyOf,
  literalText,
  memberOn,
  parentOf,
  startOf,
  statementOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { printBlock } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';

export interface Hook {
  key: 'onclose' | 'onmessage';
  /** The mention of the transport that leads to it. */
  use: Node;
}

/** The methods whose messages look the same in both eras. */
const COMMON_METHOD = /^(tools\/(call|list)|prompts\/(get|list)|resources\/(read|list))$/;

/** Whether it begins with `if (message.method !== 'tools/call') return`, or is one `if` for such a method. */
function watchesOneMethod(callback: Node): boolean {
  if (!isFunction(callback) || !isBlock(callback.body)) return false;
  const isAlias = (statement: Node): boolean =>
    statement.type === 'VariableDeclaration' &&
    statement.declarations.every(({ init }) => init && unwrap(init).type === 'Identifier');
  const [guard, ...rest] = callback.body.body.filter(statement => !isAlias(statement));
  if (guard?.type !== 'IfStatement' || guard.alternate) return false;
  const [first] = isBlock(guard.consequent) ? guard.consequent.body : [guard.consequent];
  const leaves = first?.type === 'ReturnStatement' && !first.argument;
  const isMessage = (node: Node): boolean =>
    [node, definitionOf(node)].some(name => bindingOf(unwrap(name))?.identifier === callback.params[0]);
  const selects = (test: Node): boolean => {
    if (test.type === 'LogicalExpression')
      return test.operator === (leaves ? '||' : '&&') && [test.left, test.right].some(selects);
    if (test.type !== 'BinaryExpression' || test.operator !== (leaves ? '!==' : '===')) return false;
    const { left, right } = test;
    const isMethod = isMember(left) && keyOf(left) === 'method' && isMessage(left.object);
    return isMethod && COMMON_METHOD.test(literalText(right) ?? '');
  };
  const onlyTests = !evaluatedIn(guard.test).some(isCall);
  return (leaves || rest.length === 0) && onlyTests && selects(guard.test);
}

/** An `onmessage` that may look for `initialize` needs `serveInstance`, which shows it one in either era. */
function keyAssignedAt({ flow }: Analysis, transport: Node): Hook['key'] | undefined {
  const member = memberOn(transport);
  const [key, assignment] = [member && keyOf(member), member && assignmentTo(member)];
  if (!assignment || parentOf(assignment)?.type !== 'ExpressionStatement') return undefined;
  if (key === 'onclose') return key;
  const callback = unwrap(assignment.right);
  return key === 'onmessage' && (watchesOneMethod(callback) || callbackOnlyLogs(flow, callback)) ? key : undefined;
}

/** The mentions of the parameter, if the transport is handed to one plain function that is done when it returns. */
function usesInCallee({ flow }: Analysis, transport: Node): Node[] | undefined {
  const call = userOf(transport);
  if (!isCall(call) || call.arguments[0] !== transport) return undefined;
  const callees = flow.allFunctionsOf(call.callee);
  const [fn, ...others] = Array.isArray(callees) ? callees : [];
  if (!fn || others.length > 0 || fn.async || fn.generator) return undefined;
  const [first] = fn.params;
  const parameter = first?.type === 'Identifier' ? bindingOf(first) : undefined;
  const atOnce = new Set(evaluatedIn(fn.body));
  const isPlain = parameter?.writes.length === 0 && parameter.references.every(use => atOnce.has(use));
  return isPlain && parameter.references.length > 0 ? parameter.references : undefined;
}

/** The hooks that this mention of the transport sets above `connect`. None if it may do anything else. */
export function hooksAt(analysis: Analysis, use: Node, connect: Node): Hook[] {
  const [statement, site] = [statementOf(use), statementOf(connect)];
  const isEarlier = parentOf(statement) === parentOf(site) && endOf(statement) <= startOf(site);
  if (!isEarlier || !isBlock(parentOf(site)) || !evaluatedIn(statement).includes(use)) return [];
  const keys = (usesInCallee(analysis, use) ?? [use]).map(each => keyAssignedAt(analysis, each));
  return keys.every(key => key !== undefined) ? keys.map(key => ({ key, use })) : [];
}

/** The statements that go above and below `serveStdio`. */
export function printHooks(edit: FileEdit, hooks: Hook[], indent: string): { above: string[]; below: string[] } {
  const { file, style } = edit;
  const line = (code: string): string => code + style.semicolon;
  const above: string[] = [];
  const below: string[] = [];
  for (const [key, use] of new Map(hooks.map(hook => [hook.key, hook.use]))) {
    const slot = `${file.textOf(use)}.${key}`;
    const [suffix, parameter] = key === 'onclose' ? ['OnClose', ''] : ['OnMessage', 'message'];
    const [own, sdk] = [edit.freeName(`own${suffix}`), edit.freeName(`sdk${suffix}`)];
    const calls = [own, sdk].map(name => line(`${name}?.(${parameter})`));
    above.push(line(`const ${own} = ${slot}`));
    below.push(
      `// serveStdio has replaced ${key}, so call both.`,
      line(`const ${sdk} = ${slot}`),
      line(`${slot} = (${parameter}) => ${printBlock(calls, indent, style)}`),
    );
  }
  return { above, below };
}
