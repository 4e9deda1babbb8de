// A function or class that only connects the server it is given can take a factory instead, if its one caller has one.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isServer } from '../../mcp/flow/values';
import { annotationOf, isFunction, parametersOf, parentOf, statementOf, unwrap, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';
import { callsOf, FACTORY_NAMES, freeKey, injectedFieldOf, isClosed, type InjectedField } from '../factory';
import { factoryFor, type Factory } from './factory';

export interface PassedFactory {
  kind: 'parameter';
  parameter: Binding;
  /** The field that keeps the parameter, if it is a constructor's. */
  field?: InjectedField;
  argument: Node;
  /** What the caller passes in place of `argument`. */
  passed: Factory;
  /** What tests pass in place of a server. */
  fakes: Node[];
  left: Node[];
}

export const isPassedIn = (analysis: Analysis, server: Node): boolean =>
  bindingOf(server)?.kind === 'param' || injectedFieldOf(analysis, server) !== undefined;

const isDocumented = (fn: Node): boolean =>
  fileOf(fn)
    .commentsAbove(fn.type === 'ClassMethod' ? fn : statementOf(fn))
    .some(({ value }) => value.includes('@param'));

export function passedFactoryFor(analysis: Analysis, server: Node): PassedFactory | undefined {
  const { flow, project } = analysis;
  const field = injectedFieldOf(analysis, server);
  const parameter = field?.parameter ?? bindingOf(server);
  const fn = parameter?.scope;
  if (!parameter || !isFunction(fn) || parameter.writes.length > 0) return undefined;
  if (isDocumented(fn) || ('typeParameters' in fn && fn.typeParameters)) return undefined;
  const left = (field?.reads ?? parameter.references).filter(use => use !== unwrap(server));
  if (!left.every(isClosed)) return undefined;

  const position = parametersOf(fn).findIndex(
    one => (one.type === 'TSParameterProperty' ? one.parameter : one) === parameter.identifier,
  );
  const calls = callsOf(analysis, fn) ?? [];
  const [caller, ...others] = calls.filter(call => !isInTest(analysis, call));
  const argument = caller?.arguments[position];
  const fakes = calls.filter(call => call !== caller).flatMap(call => call.arguments[position] ?? []);
  const isReal = (fake: Node): boolean => flow.knownValuesOf(fake).some(value => isServer(value) && value.site);
  if (!caller || !argument || others.length > 0 || fakes.some(isReal)) return undefined;
  if (!calls.every(call => project.canEdit(fileOf(call).path))) return undefined;

  const passed = factoryFor(analysis, argument, caller, false);
  if (!passed || passed.left.length > 0 || isAsync(analysis, passed)) return undefined;
  return { kind: 'parameter', parameter, field, argument, passed, fakes, left };
}

/** The parameter's new type is `() => Server`, with no promise in it. */
function isAsync({ flow }: Analysis, factory: Factory): boolean {
  if (factory.kind === 'expression' || factory.kind === 'own')
    return (
      flow.calleesOf(factory.creation).some(fn => fn.async) || parentOf(factory.creation)?.type === 'AwaitExpression'
    );
  if (factory.kind === 'imported') return factory.home.lift.isAsync || factory.finishing?.isAsync === true;
  return factory.lift.isAsync || (factory.kind === 'variable' && factory.finishing?.isAsync === true);
}

/** Makes the parameter, and the field that keeps it, a factory. Gives the expression that reads it. */
export function takeFactory(edit: Editor, { parameter: { identifier }, field }: PassedFactory): string {
  const free = edit.freeName(...FACTORY_NAMES);
  const name = field ? freeKey(edit, free) : free;
  edit.rename(identifier, name);
  for (const type of [identifier, field?.property].flatMap(node => (node && annotationOf(node)) ?? []))
    edit.wrap(type, '() => ');
  if (field?.property && 'key' in field.property) edit.renameKey(field.property.key, name);
  if (field?.assignment) {
    edit.replace(field.assignment.left, `this.${name}`);
    edit.replace(field.assignment.right, name);
  }
  return field ? `this.${name}` : name;
}

export function deferFake(edit: Editor, fake: Node): void {
  if (edit.file.textOf(fake).startsWith('{')) edit.wrap(fake, '() => (', ')');
  else edit.wrap(fake, '() => ');
}
