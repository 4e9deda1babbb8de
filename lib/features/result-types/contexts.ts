// Whether TypeScript keeps the literal types of an expression, which depends on where it is written.
import {
  annotationOf,
  calledMember,
  enclosingFunction,
  isCall,
  isFunction,
  methodName,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';

/**
 * `declared`: the project checks it against a type of its choice. `handler`: the SDK checks it, as a handler's result.
 * `widened`: nothing checks it, so `'text'` is a `string`. `frozen`: it is under an `as const`, so arrays are readonly.
 */
export type Context = 'declared' | 'handler' | 'widened' | 'frozen';

const PASSES_CONTEXT_ON =
  /^(Parenthesized|Conditional|Logical|Object|Array|Await|TSNonNull)Expression$|^ObjectProperty$/;

export function isConstAssertion(node: Node | undefined): boolean {
  const type = node?.type === 'TSAsExpression' || node?.type === 'TSTypeAssertion' ? node.typeAnnotation : undefined;
  return type?.type === 'TSTypeReference' && type.typeName.type === 'Identifier' && type.typeName.name === 'const';
}

export function contextOf(node: Node): Context {
  const parent = parentOf(node);
  if (!parent) return 'widened';
  if (isConstAssertion(parent)) return 'frozen';
  if (PASSES_CONTEXT_ON.test(parent.type)) return contextOf(parent);
  if (isCall(parent)) return parent.arguments.some(arg => arg === node) ? argumentContext(parent, node) : 'widened';
  if (isFunction(parent)) return resultContext(parent);

  switch (parent.type) {
    case 'ReturnStatement':
      return resultContext(enclosingFunction(parent) ?? parent);
    case 'SpreadElement':
      // What is spread is inferred before the result type of a handler is applied.
      return contextOf(parent) === 'handler' ? 'widened' : contextOf(parent);
    case 'VariableDeclarator':
      return annotationOf(parent.id) ? 'declared' : 'widened';
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return annotationOf(parent) ? 'declared' : 'widened';
    case 'AssignmentExpression':
      return takesTypeFromUse(parent.left) ? 'widened' : 'declared';
    case 'TSAsExpression':
    case 'TSTypeAssertion':
    case 'TSSatisfiesExpression':
    case 'NewExpression':
      return 'declared';
    default:
      return 'widened';
  }
}

const resultContext = (fn: Node): Context => (annotationOf(fn) ? 'declared' : contextOf(fn));

function argumentContext(call: Call, argument: Node): Context {
  const method = methodName(call) ?? '';
  if (method === 'setRequestHandler') return 'handler';
  if (/^(push|unshift)$/.test(method)) return takesTypeFromUse(calledMember(call)?.object) ? 'widened' : 'declared';
  // `map`, `then` and generic wrappers check a callback against the type that their own result has to have.
  const isPassedOn = isFunction(unwrap(argument)) || /^(resolve|all|freeze)$/.test(method);
  return isPassedOn && parentOf(call)?.type !== 'ExpressionStatement' ? contextOf(call) : 'declared';
}

/** `let result;` and `const items = [];` have the type of whatever is put in them. */
function takesTypeFromUse(variable: Node | undefined): boolean {
  const declaration = bindingOf(variable)?.declaration;
  if (declaration?.type !== 'VariableDeclarator' || annotationOf(declaration.id)) return false;
  const initial = initializerOf(variable) ?? declaration.init;
  return !initial || initial.type === 'NullLiteral' || (initial.type === 'ArrayExpression' && !initial.elements[0]);
}
