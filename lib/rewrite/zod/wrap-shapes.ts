import { factByFile, type Analysis } from '../../analysis/analysis';
import { isDeclared, isZod, type Value } from '../../analysis/flow/values';
import { branchesOf } from '../../analysis/zod/config-places';
import { originOf, type Major } from '../../analysis/zod/majors';
import { mayBeMissing } from '../../analysis/zod/presence';
import { fieldsOf, isPlainObject, isShape } from '../../analysis/zod/shapes';
import { allPlaces } from '../../analysis/zod/sites';
import { unique } from '../../collections';
import type { FileEdit } from '../../engine/file-edit';
import { endOf, isMember, isReference, isWrapper, keyOf, unwrap, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { zodName } from './zod-name';

const placesIn = factByFile(allPlaces, ({ node }) => node);

export function wrapShapes(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  for (const { node, site } of placesIn(analysis, edit.file)) {
    const isWhole = isShape(flow, node) && !mayBeMissing(flow, node);
    if (isWhole || branchesOf(node).length === 1) wrapShape(edit, analysis, node, site.isUpdate);
    // `a && b` is what an earlier run made of a shape that may be missing.
    else if (unwrap(node).type === 'ConditionalExpression' && branchesOf(node).every(isOneForm(analysis)))
      for (const branch of branchesOf(node)) wrapShape(edit, analysis, branch, site.isUpdate);
  }
}

/** TypeScript finds no overload for a mix of shapes and schemas, so each branch has to be known. */
const isOneForm =
  ({ flow }: Analysis) =>
  (branch: Node): boolean =>
    flow.valuesOf(branch).length > 0;

/** The expression under casts to `any`, which keep the SDK from inferring the callback's type and so stay outside. */
export function underAnyCast(node: Node): Node {
  const isAnyCast = node.type === 'TSAsExpression' && /^TS(Any|Never)Keyword$/.test(node.typeAnnotation.type);
  return isAnyCast ? node.expression : node;
}

/** The majors of zod that made the fields of these shapes. */
export function majorsOf(analysis: Analysis, shapes: Value[], user: Node): Major[] {
  const fields = fieldsOf(analysis.flow, shapes);
  const made = fields.filter(field => !isZod(field, 'schema', 'shape') || !field.home.type.startsWith('TS'));
  return unique((made.length > 0 ? made : fields).flatMap(field => originOf(analysis, field, user)?.major ?? []));
}

export function wrapShape(edit: FileEdit, analysis: Analysis, place: Node, isUpdate = false): void {
  const { flow } = analysis;
  const node = underAnyCast(place);
  if (!isShape(flow, node) || (node !== place && !isTypedAsShape(analysis, node))) return;
  const isOptional = mayBeMissing(flow, node);
  if (!isOptional && isMember(node) && keyOf(node) === 'shape' && isPlainObject(flow, node.object)) {
    return edit.replaceRange(endOf(node.object), endOf(node), '');
  }
  // v2 takes a bare shape here too, but its types refuse one that is declared as ZodRawShape.
  const needsObject = isUpdate || (edit.file.isTypeScript && node === place);
  if (isOptional && !(needsObject && isReference(node) && !isWrapper(node))) return;

  const [major, other] = majorsOf(analysis, flow.valuesOf(node), node);
  const z = other === undefined ? zodName(edit, analysis, node, { major }) : undefined;
  if (z) edit.wrapValue(node, `${isOptional ? `${edit.file.textOf(node)} && ` : ''}${z}.object(`, ')');
}

/** Whether `z.object` will accept the expression without the cast around it, which may be there for an `unknown`. */
function isTypedAsShape({ flow }: Analysis, node: Node): boolean {
  const kind = bindingOf(node)?.kind;
  const saysShape = (value: Value): boolean => isZod(value, 'shape') || isDeclared(value);
  return (
    node.type === 'ObjectExpression' || kind === 'const' || kind === 'module' || flow.valuesOf(node).some(saysShape)
  );
}
