// v1 took a schema of the whole request. v2 takes the method and a schema of its params, and passes only those.
import type { Flow } from '../../mcp/flow/flow';
import { isZod } from '../../mcp/flow/values';
import {
  annotationOf,
  endOf,
  isCall,
  isFunction,
  keyOf,
  literalText,
  memberOn,
  parametersOf,
  propertyNamed,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { printBraces } from '../../source/print';

/** Rewrites the call if the schema and the handler's use of the request are both in sight. */
export function passCustomMethod(edit: Editor, flow: Flow, call: Call): void {
  const [schema, handler] = call.arguments;
  const shape = schema && shapeOf(flow, schema);
  const literal = propertyNamed(shape, 'method')?.value;
  const isLiteral = isCall(literal) && flow.importOf(literal.callee)?.name === 'literal';
  const method = isLiteral ? textOf(flow, literal.arguments[0]) : undefined;
  const params = propertyNamed(shape, 'params')?.value;
  if (!schema || method === undefined || !params || !isFunction(handler)) return;
  const [request] = parametersOf(handler);
  if (request && !takeParams(edit, request)) return;
  const paramsSchema = isCall(unwrap(schema)) ? edit.file.textOf(params) : `${edit.file.textOf(schema)}.shape.params`;
  const separator = edit.file.startsLine(schema) ? `,\n${edit.file.indentOf(schema)}` : ', ';
  edit.replace(schema, edit.string(method));
  edit.insertAt(endOf(schema), separator + printBraces([`params: ${paramsSchema}`], edit.style));
}

/** The shape of the one `z.object(...)` or `RequestSchema.extend(...)` that made the schema. */
function shapeOf(flow: Flow, schema: Node): Node | undefined {
  const [made, ...others] = flow.knownValuesOf(schema).filter(value => isZod(value, 'schema'));
  const call = made && others.length === 0 && isCall(made.home) ? made.home : definitionOf(schema);
  const isObject = isCall(call) && /^object$|Schema\.extend$/.test(flow.importOf(call.callee)?.name ?? '');
  return isObject && call.arguments[0] ? definitionOf(call.arguments[0]) : undefined;
}

function textOf(flow: Flow, node: Node | undefined): string | undefined {
  const [value, ...others] = flow.knownValuesOf(node);
  return value?.kind === 'text' && others.length === 0 ? literalText(value.node) : undefined;
}

/** Makes the parameter the params, if they are all that the handler reads of the request. */
function takeParams(edit: Editor, request: Node): boolean {
  if (annotationOf(request)) return false;
  if (request.type === 'ObjectPattern') {
    const [only, ...others] = request.properties;
    if (only?.type !== 'ObjectProperty' || keyOf(only) !== 'params' || others.length > 0) return false;
    edit.replace(request, edit.file.textOf(only.value));
    return true;
  }
  const reads = bindingOf(request)?.references.map(memberOn);
  if (!reads?.every(read => read && keyOf(read) === 'params')) return false;
  if (reads.length === 0) return true;
  const name = edit.file.hasName('params') ? edit.file.textOf(request) : 'params';
  for (const node of [request, ...reads]) edit.replace(node!, name);
  return true;
}
