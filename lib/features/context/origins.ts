// The flow has no value for what it cannot see, so a mix of known and unknown looks pure. The syntax shows the mix.
import { closure } from '../../collections';
import type { Flow } from '../../mcp/flow/flow';
import { annotationOf, isCall, isFunction, isWrapper, parametersOf, parentOf, type Node } from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';

/** The arguments that callers pass for a parameter. */
function argumentsFor(flow: Flow, parameter: Node): Node[] {
  const outer = parentOf(parameter)?.type === 'AssignmentPattern' ? parentOf(parameter)! : parameter;
  const fn = parentOf(outer);
  if (!isFunction(fn)) return [];
  const position = parametersOf(fn).indexOf(outer);
  return flow.callersOf(fn).flatMap(call => {
    if (!isCall(call) || !flow.functionsOf(call.callee).includes(fn)) return [];
    const leading = call.arguments.slice(0, position + 1);
    return leading.some(({ type }) => type === 'SpreadElement') ? [] : (call.arguments[position] ?? []);
  });
}

function sourcesOf(flow: Flow, node: Node): Node[] {
  if (isWrapper(node)) return [node.expression];
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate];
  if (node.type === 'LogicalExpression') return node.operator === '&&' ? [node.right] : [node.left, node.right];
  const parent = parentOf(node);
  if (node.type === 'ObjectPattern') {
    if (parent?.type === 'VariableDeclarator') return parent.init ? [parent.init] : [];
    return parent?.type === 'ObjectProperty' ? [parent] : argumentsFor(flow, node);
  }
  const binding = bindingOf(node);
  if (!binding) return [];
  if (node !== binding.identifier) return [binding.identifier];
  if (parent?.type === 'ObjectProperty') return [parent];
  const initializer = initializerOf(node);
  return initializer ? [initializer] : argumentsFor(flow, node);
}

/** The node, and the variables, parameters and expressions that its value comes through. */
export function originsOf(flow: Flow, node: Node, stopsAt: (origin: Node) => boolean = () => false): Node[] {
  return [...closure([node], origin => (stopsAt(origin) ? [] : sourcesOf(flow, origin)))];
}

/** The type that a variable, pattern or cast is written with. */
export function writtenTypeOf(node: Node): Node | undefined {
  const isCast = node.type === 'TSAsExpression' || node.type === 'TSTypeAssertion';
  return isCast ? node.typeAnnotation : annotationOf(node);
}

/** The types that the signatures behind a call give to one of its arguments. */
export function declaredParameterTypes(flow: Flow, call: Node & { callee: Node }, position: number): Node[] {
  return flow.knownOfKind(call.callee, 'signature').flatMap(({ node }) => {
    const parameter = 'parameters' in node && node.parameters[position];
    return (parameter && annotationOf(parameter)) || [];
  });
}
