import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { RESULT_OF_METHOD } from '../../sdk/methods';
import { annotationOf, isCall, isFunction, propertyNamed, returnedBy, unwrap, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';
import { typesOfAnnotation } from './annotations';
import type { Cast } from './cast';
import { contextOf } from './contexts';
import { declarationsCalledBy, fieldOf, resultAnnotationOf, typesOf } from './expressions';
import { SHAPE_OF_METHOD, misfitsOf } from './result-fit';
import type { StaticType } from './static-type';
import { fitOfTools, plainTablesOf, type Fit } from './tool-tables';

/** With more returns than this to cast, one cast of the whole handler is easier to read. */
const MAX_CAST_RETURNS = 3;

interface Verdict {
  fit: Fit;
  /** Edits elsewhere that the fit counts on. */
  casts: Cast[];
}

const canEdit = ({ project }: Analysis, node: Node): boolean =>
  fileOf(node).isTypeScript && project.canEdit(fileOf(node).path);

/** The casts that make a low-level handler return its method's result type. */
export function castsForHandler(analysis: Analysis, handler: Handler): Cast[] {
  const { method = '', callback, functions } = handler;
  const result = RESULT_OF_METHOD.get(method);
  if (!result || !callback || callback.type === 'TSAsExpression' || !canEdit(analysis, callback)) return [];

  const { flow } = analysis;
  const judge = (types: StaticType[]): Verdict =>
    method === 'tools/list' ? judgeToolList(analysis, types) : judgeResult(analysis, types, method);
  const declared = functions.flatMap(fn => annotationOf(fn) ?? []).map(type => judge(typesOfAnnotation(flow, type)));
  const returns = functions
    .filter(fn => !annotationOf(fn))
    .flatMap(returnedBy)
    .map(node => ({ node, ...judge(typesOf(flow, node)) }));

  const misfits = returns.filter(({ fit }) => fit !== 'fits');
  const elsewhere = returns.flatMap(({ casts }) => casts);
  const needsOneCast =
    declared.some(({ fit }) => fit !== 'fits') ||
    misfits.length > MAX_CAST_RETURNS ||
    misfits.some(({ node }) => !canEdit(analysis, node));
  if (!needsOneCast)
    return [...elsewhere, ...misfits.map(({ node, fit }) => castOfReturn(analysis, node, result, fit))];
  const throughUnknown = [...declared, ...returns].every(({ fit }) => fit === 'unrelated');
  return throughUnknown && isFunction(unwrap(callback)) && declared.length === 0
    ? misfits.map(({ node, fit }) => castOfReturn(analysis, node, result, fit))
    : [{ ...castOfCallback(callback, functions, result), throughUnknown }];
}

function judgeResult(analysis: Analysis, types: StaticType[], method: string): Verdict {
  const shape = SHAPE_OF_METHOD.get(method);
  const misfits = shape ? types.flatMap(type => misfitsOf(analysis.flow, type, shape)) : [];
  if (misfits.some(({ kind }) => kind === 'unrelated')) return { fit: 'unrelated', casts: [] };
  const widened = misfits.flatMap(misfit => (misfit.kind === 'widened' ? [misfit.node] : []));
  if (widened.length < misfits.length || !widened.every(node => canEdit(analysis, node))) {
    return { fit: 'loose', casts: [] };
  }
  return { fit: 'fits', casts: widened.map(node => ({ node, type: () => 'const' })) };
}

function judgeToolList(analysis: Analysis, results: StaticType[]): Verdict {
  const { flow } = analysis;
  const lists = results.flatMap(result => (result.kind === 'unseen' ? [] : fieldOf(flow, result, 'tools')));
  const fit = fitOfTools(flow, lists);
  const tables = fit === 'unrelated' ? plainTablesOf(analysis, lists) : undefined;
  if (!tables?.every(table => canEdit(analysis, table))) return { fit, casts: [] };
  return { fit: 'fits', casts: tables.map(node => ({ node, type: sdk => `${sdk('Tool')}[]` })) };
}

function castOfReturn(analysis: Analysis, returned: Node, result: string, fit: Fit): Cast {
  const tools = result === 'ListToolsResult' ? propertyNamed(unwrap(returned), 'tools')?.value : undefined;
  // A cast straight on an array literal comes before its elements gain each other's keys.
  const isFresh = tools?.type === 'ArrayExpression' && contextOf(tools) === 'handler' && !holdsNames(tools);
  const throughUnknown = fit === 'unrelated' && !isFresh;
  if (tools) return { node: tools, type: sdk => `${sdk('Tool')}[]`, throughUnknown };
  return { node: returned, type: sdk => withPromise(sdk(result), promisesIn(analysis, returned)), throughUnknown };
}

const holdsNames = ({ elements }: t.ArrayExpression): boolean =>
  elements.some(element => element?.type !== 'ObjectExpression');

/** For each thing that the expression may be, whether it is a promise. Empty if that is not known. */
function promisesIn({ flow }: Analysis, node: Node): boolean[] {
  const definition = definitionOf(node);
  if (isCall(definition)) return declarationsCalledBy(flow, definition).flatMap(returnsPromise);
  return definition.type === 'ConditionalExpression' || definition.type === 'LogicalExpression' ? [] : [false];
}

function returnsPromise(declaration: Node): boolean[] {
  if (isFunction(declaration) && declaration.async) return [true];
  const annotation = resultAnnotationOf(declaration);
  if (annotation) return annotation.type === 'TSUnionType' ? [true, false] : [/^Promise</.test(textOf(annotation))];
  const isPlain = isFunction(declaration) && returnedBy(declaration).every(value => !isCall(unwrap(value)));
  return isPlain ? [false] : [true, false];
}

function withPromise(type: string, promises: boolean[]): string {
  if (new Set(promises).size !== 1) return `${type} | Promise<${type}>`;
  return promises[0] ? `Promise<${type}>` : type;
}

function castOfCallback(node: Node, functions: t.Function[], result: string): Cast {
  const context = /^(CreateMessage|Elicit|ListRoots)/.test(result) ? 'ClientContext' : 'ServerContext';
  const type: Cast['type'] = sdk => {
    const parameters = [`request: ${sdk(result.replace(/Result$/, 'Request'))}`];
    if (functions.some(({ params }) => params.length > 1)) parameters.push(`ctx: ${sdk(context)}`);
    return `(${parameters.join(', ')}) => ${withPromise(sdk(result), functions.flatMap(returnsPromise))}`;
  };
  return { node, type };
}
