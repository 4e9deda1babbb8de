// Arguments that do one-time work or hold state are evaluated once, outside the factory.
import type { Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { Region } from '../../mcp/repeatable';
import {
  descendantsOf,
  isFunction,
  isMember,
  keyOf,
  parametersOf,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import type { Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { bindingsIn } from './names';
import { losesNarrowing } from './narrowing';

export interface Hoisted {
  node: Node;
  /** The statement or expression of the set-up that it is part of. */
  piece: Node;
  /** A name for its constant, which may be taken. */
  name: string;
}

/** The expression that always runs when the piece does. */
function expressionOf(piece: Node): Node | null | undefined {
  if (piece.type === 'VariableDeclaration') return piece.declarations[0]?.init;
  if (piece.type === 'ExpressionStatement') return piece.expression;
  return piece;
}

function parameterName({ flow }: Analysis, call: Node, position: number): string | undefined {
  const parameter = flow.calleesOf(call).flatMap(parametersOf)[position];
  const declared = parameter?.type === 'TSParameterProperty' ? parameter.parameter : parameter;
  const name = declared?.type === 'AssignmentPattern' ? declared.left : declared;
  return name?.type === 'Identifier' ? name.name : undefined;
}

const isUsableName = (name?: string): name is string =>
  /^[a-z]\w*$/i.test(name ?? '') &&
  !/^(default|package|public|private|static|interface|class|in|new)$/.test(name ?? '');

/** In a constant of its own, a callback could lose its parameters' types and a list its elements'. */
const needsContextualType = (node: Node): boolean =>
  fileOf(node).isTypeScript && (unwrap(node).type === 'ArrayExpression' || descendantsOf(node).some(isFunction));

const isInert = (node: Node): boolean => node.type === 'StringLiteral' || isFunction(node);

export function hoistedFrom(analysis: Analysis, piece: Node, inside: ReadonlySet<Binding>): Hoisted[] {
  const { flow } = analysis;

  function mustRunOnce(node: Node): boolean {
    const inner = unwrapAwait(node);
    const makesState = inner.type === 'NewExpression' && flow.sdkName(inner.callee) === undefined;
    return makesState || losesNarrowing(node) || new Region(analysis, [node]).oneTimeWork() !== undefined;
  }

  function inArgument(node: Node, name: string | undefined): Hoisted[] {
    const inner = unwrap(node);
    // A literal stays in the call, whose parameter gives it its type.
    if (inner.type === 'ObjectExpression') {
      return inner.properties.flatMap(property =>
        property.type === 'ObjectProperty' ? inArgument(property.value, keyOf(property)) : [],
      );
    }
    if (inner.type === 'SpreadElement' || isInert(inner) || !mustRunOnce(node)) return [];
    if (bindingsIn(node).some(binding => inside.has(binding)) || needsContextualType(node)) return inCall(node);
    return [{ node, piece, name: isUsableName(name) ? name : 'options' }];
  }

  function inCall(node: Node): Hoisted[] {
    const call = unwrapAwait(node);
    if (!isInvocation(call) || call.type === 'OptionalCallExpression') return [];
    const callee = unwrap(call.callee);
    return [
      ...(isMember(callee) ? inCall(callee.object) : []),
      ...call.arguments.flatMap((argument, i) => inArgument(argument, parameterName(analysis, call, i))),
    ];
  }

  const expression = expressionOf(piece);
  return expression ? inCall(expression) : [];
}
