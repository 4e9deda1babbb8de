// A function that only connects the server it is given can take a factory instead, if its one caller has one.
import { isInTest, type Analysis } from '../../mcp/analysis';
import {
  callOf,
  contains,
  isCall,
  isFunction,
  parametersOf,
  parentOf,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { isPublic, closeCallOn } from '../factory';
import { factoryFor, type Factory } from './factory';

export interface PassedFactory {
  kind: 'parameter';
  parameter: Binding;
  argument: Node;
  /** What the caller passes in place of `argument`. */
  passed: Factory;
  closes: Call[];
}

/** The name of a function whose type comes from its own parameters alone. */
function nameOfFunction(fn: Node): Binding | undefined {
  if (fn.type === 'FunctionDeclaration') return bindingOf(fn.id ?? undefined);
  const declarator = parentOf(fn);
  const id = declarator?.type === 'VariableDeclarator' ? declarator.id : undefined;
  return id?.type === 'Identifier' && !id.typeAnnotation ? bindingOf(id) : undefined;
}

function isDocumented(name: Binding): boolean {
  const file = fileOf(name.identifier);
  const statement = file.program.body.find(each => contains(each, name.identifier));
  return !!statement && file.commentsAbove(statement).some(({ value }) => value.includes('@param'));
}

export function passedFactoryFor(analysis: Analysis, server: Node): PassedFactory | undefined {
  const { flow, project } = analysis;
  const parameter = bindingOf(server);
  const fn = parameter?.scope;
  if (!parameter || !isFunction(fn) || parameter.writes.length > 0) return undefined;
  const name = nameOfFunction(fn);
  if (!name || isPublic(analysis, name) || isDocumented(name) || ('typeParameters' in fn && fn.typeParameters))
    return undefined;
  const isCalledOrExported = (use: Node): boolean =>
    callOf(use) !== undefined || /^(Export|Assignment|ObjectProperty)/.test(parentOf(use)?.type ?? '');
  if (!name.references.every(isCalledOrExported)) return undefined;

  const others = parameter.references.filter(use => use !== unwrap(server));
  const closes = others.flatMap(use => closeCallOn(use) ?? []);
  const [caller, ...otherCallers] = flow.callersOf(fn);
  if (closes.length < others.length || !isCall(caller) || otherCallers.length > 0) return undefined;
  if (!project.canEdit(fileOf(caller).path) || isInTest(analysis, caller)) return undefined;
  const isDirect = flow.knownValuesOf(caller.callee).length === 1 && flow.functionsOf(caller.callee)[0] === fn;
  if (!isDirect || caller.arguments.some(({ type }) => type === 'SpreadElement')) return undefined;

  const argument = caller.arguments[parametersOf(fn).indexOf(parameter.identifier)];
  const passed = argument && factoryFor(analysis, argument, caller);
  if (!argument || !passed || passed.closes.length > 0 || isAsync(analysis, passed)) return undefined;
  return { kind: 'parameter', parameter, argument, passed, closes };
}

/** The parameter's new type is `() => Server`, with no promise in it. */
function isAsync({ flow }: Analysis, factory: Factory): boolean {
  if (factory.kind === 'expression')
    return (
      flow.calleesOf(factory.creation).some(fn => fn.async) || parentOf(factory.creation)?.type === 'AwaitExpression'
    );
  if (factory.kind === 'imported') return factory.home.lift.isAsync || factory.finishing?.isAsync === true;
  return factory.lift.isAsync || (factory.kind === 'variable' && factory.finishing?.isAsync === true);
}
