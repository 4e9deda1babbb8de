import type { Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import {
  ancestorsOf,
  annotationOf,
  descendantsOf,
  endOf,
  isFunction,
  parentOf,
  startOf,
  type Node,
} from '../../source/ast';
import type { Binding } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { textOf } from '../../source/source-file';
import { isContext, withoutMixUp } from './contexts';

const CONTEXT_NAMES = ['ctx', 'context', 'mcpCtx'];

/** A name for a context that no variable in `scope` has, so that it neither captures one nor is captured. */
export function contextNameIn(scope: Node, prefix = ''): string {
  if (!textOf(scope).includes(`${prefix}ctx`)) return `${prefix}ctx`;
  // Every variable has the key, also a global one, whose binding is undefined. A signature's parameters do not.
  const variables = descendantsOf(scope).filter(
    node => 'binding' in node || (parentOf(node) === scope && node.type === 'Identifier'),
  );
  const taken = new Set(variables.map(node => ('name' in node ? node.name : '')));
  let name = CONTEXT_NAMES.find(candidate => !taken.has(prefix + candidate));
  for (let n = 2; name === undefined || taken.has(prefix + name); n++) name = `ctx${n}`;
  return prefix + name;
}

/** Whether nothing outside its function knows the binding by name, as a field, a key or an export would. */
function isPrivate({ identifier, scope }: Binding): boolean {
  const parent = parentOf(identifier);
  const owner = parent?.type === 'AssignmentPattern' ? parentOf(parent) : parent;
  if (isFunction(owner)) return annotationOf(owner)?.type !== 'TSTypePredicate';
  return owner?.type === 'VariableDeclarator' && scope.type !== 'Program';
}

function renameInDocs(edit: Editor, { name, scope }: Binding, newName: string): void {
  const { file } = edit;
  const documented = [scope, ...ancestorsOf(scope)].find(node => file.startsLine(node));
  const tag = new RegExp(`(@param\\s+(?:\\{.*\\}\\s+)?\\[?)${name}\\b`, 'g');
  for (const comment of documented ? file.commentsAbove(documented) : []) {
    for (const { index, 1: lead = '' } of file.text.slice(startOf(comment), endOf(comment)).matchAll(tag)) {
      const start = startOf(comment) + index + lead.length;
      edit.overwrite(start, start + name.length, newName);
    }
  }
}

/** Renames `extra` to `ctx`. Any other name was the author's choice, and stays. */
export function renameContexts(edit: Editor, { flow }: Analysis, staysFlat: (binding: Binding) => boolean): void {
  for (const prefix of ['', '_']) {
    for (const binding of edit.file.bindingsNamed(`${prefix}extra`)) {
      const values = withoutMixUp(binding.identifier, flow.knownValuesOf(binding.identifier));
      const holdsContext = values.some(isContext) && !values.some(value => isSdk(value, 'arguments'));
      if (!holdsContext || !isPrivate(binding) || staysFlat(binding)) continue;
      const name = contextNameIn(binding.scope, prefix);
      edit.renameBinding(binding, name);
      if (binding.kind === 'param') renameInDocs(edit, binding, name);
    }
  }
}
