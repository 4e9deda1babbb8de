import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  isCall,
  parametersOf,
  parentOf,
  startOf,
  statementOf,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import {
  exportOf,
  FACTORY_NAMES,
  importFactory,
  insertBelowFactory,
  printFirstBuild,
  writeFactory,
  freeKey,
  type Lift,
  type InjectedField,
} from '../factory';
import type { VariablePlan } from './shared-variable';
import { openServer } from './write-routes';

/** How code calls the factory, and how it passes it on. */
interface Factory {
  call: string;
  value: string;
}

export function giveVariableFactory(edit: Editor, flow: Flow, plan: VariablePlan): void {
  const { binding, lift, routes, handOffs, dropped, keepsInstance } = plan;
  const factory = lift
    ? replaceVariable(edit, flow, plan, lift)
    : plan.imported
      ? replaceImport(edit, plan, plan.imported)
      : replaceParameter(edit, plan);
  const name = (): string => (keepsInstance || plan.field ? edit.freeName('requestServer') : binding.name);
  for (const route of routes) openServer(edit, route, factory.call, name);
  for (const handOff of handOffs) edit.replace(handOff, factory.value);
  for (const statement of dropped) edit.removeStatement(statement);
}

/** An argument that made the one server becomes a function that makes one. */
export function deferCreation(edit: Editor, flow: Flow, creation: Node): void {
  const name = bareCallee(flow, creation);
  if (name) edit.replace(creation, edit.file.textOf(name));
  else if (edit.file.textOf(creation).startsWith('{')) edit.wrap(creation, '() => (', ')');
  else edit.wrap(creation, '() => ');
}

/** `make` for `make()`, where that is all there is to the call. */
function bareCallee(flow: Flow, call: Node): Node | undefined {
  if (!isCall(call) || call.arguments.length > 0 || !bindingOf(call.callee)) return undefined;
  return flow.calleesOf(call).every(fn => parametersOf(fn).length === 0) ? call.callee : undefined;
}

function replaceVariable(
  edit: Editor,
  flow: Flow,
  { binding, hasFactory, keepsInstance }: VariablePlan,
  lift: Lift,
): Factory {
  const { file, style } = edit;
  if (hasFactory) {
    const call = file.textOf(lift.creation);
    const name = bareCallee(flow, unwrapAwait(lift.creation));
    const [declaration] = lift.pieces as [Node];
    const firstBuild = printFirstBuild(edit, call).join(`\n${file.indentOf(declaration)}`);
    if (!keepsInstance && lift.needsFirstBuild) edit.replace(declaration, firstBuild);
    else if (!keepsInstance) edit.removeStatement(declaration);
    return { call, value: name ? file.textOf(name) : `() => ${call}` };
  }
  const name = writeFactory(edit, lift);
  const call = `${lift.isAsync ? 'await ' : ''}${name}()`;
  const keyword = exportOf(parentOf(binding.declaration)) ? 'export const' : 'const';
  if (keepsInstance) insertBelowFactory(edit, lift, [`${keyword} ${binding.name} = ${call}${style.semicolon}`]);
  else if (lift.needsFirstBuild) insertBelowFactory(edit, lift, printFirstBuild(edit, call));
  return { call, value: name };
}

function replaceImport(edit: Editor, { binding, keepsInstance }: VariablePlan, factory: string): Factory {
  const name = importFactory(edit, binding, factory, keepsInstance);
  return { call: `${name}()`, value: name };
}

function replaceParameter(edit: Editor, { binding, field }: VariablePlan): Factory {
  const free = edit.freeName(...FACTORY_NAMES);
  const others = FACTORY_NAMES.filter(other => edit.file.bindingsNamed(other).length === 0);
  const name = field ? freeKey(edit, free, ...others) : free;
  const type = annotationOf(binding.identifier);
  edit.rename(binding.identifier, name);
  if (type) edit.wrap(type, '() => ');

  const documented = new RegExp(`(@param\\s+)(?:\\{([^}]*)\\}\\s+)?${binding.name.replaceAll('$', '\\$')}\\b`);
  for (const comment of edit.file.commentsAbove(statementOf(binding.scope))) {
    const match = documented.exec(edit.file.textOf(comment));
    if (!match) continue;
    const [whole, tag, documentedType] = match;
    const start = startOf(comment) + match.index;
    edit.overwrite(start, start + whole.length, `${tag}${documentedType ? `{() => ${documentedType}} ` : ''}${name}`);
  }
  if (field) renameField(edit, field, name);
  const value = field ? `this.${name}` : name;
  return { call: `${value}()`, value };
}

function renameField(edit: Editor, { property, assignment }: InjectedField, name: string): void {
  const type = property && annotationOf(property);
  if (property && 'key' in property) edit.renameKey(property.key, name);
  if (type) edit.wrap(type, '() => ');
  if (!assignment) return;
  edit.replace(assignment.left, `this.${name}`);
  edit.replace(assignment.right, name);
}
