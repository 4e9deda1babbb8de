import type { Analysis } from '../lib/analysis/analysis';
import { ownArguments, type Handler } from '../lib/analysis/handlers';
import { legacyUsesIn, otherLegacyMentions } from '../lib/analysis/legacy-registrations';
import type { FileEdit } from '../lib/engine/file-edit';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { insertEmptyConfig, wrapInConfig } from '../lib/rewrite/registration/config-object';
import { observe, type Observation } from '../lib/rules/observation';
import { callOf, isCall, keyOf } from '../lib/source/ast';

function useRegisterMethods(edit: FileEdit, analysis: Analysis): void {
  for (const { member, calls } of legacyUsesIn(analysis, edit.file)) {
    if (!calls) continue;
    const name = keyOf(member) ?? '';
    edit.renameKey(member.property, `register${name[0]?.toUpperCase()}${name.slice(1)}`);
    for (const call of calls) passConfig(edit, analysis, call);
  }
}

function passConfig(edit: FileEdit, { flow }: Analysis, { kind, node, legacy, callback }: Handler): void {
  if (!isCall(node) || !callback) return;
  // v1's type argument was the shape, and v2's first is the output schema.
  if (node.typeParameters) edit.replace(node.typeParameters, '');
  const middle = ownArguments(flow, node)?.slice(kind === 'resource' ? 2 : 1, -1) ?? [];
  const schemaKey = kind === 'tool' ? 'inputSchema' : 'argsSchema';
  const fields = (legacy?.parts ?? []).map((part, i) => ({
    key: part === 'schema' ? schemaKey : part,
    value: middle[i]!,
  }));
  if (middle.length === 0) insertEmptyConfig(edit, callback);
  else if (fields.length > 0) wrapInConfig(edit, fields, callback);
}

function inspect(analysis: Analysis): Observation[] {
  return analysis.files.flatMap(file => [
    ...legacyUsesIn(analysis, file).map(({ member }) => {
      const doubt = callOf(member)
        ? 'this call could not be matched to one of its overloads'
        : 'this does more than call it';
      return observe('registration', member, `v2 has no .${keyOf(member)}(), and ${doubt}.`);
    }),
    ...otherLegacyMentions(analysis, file).map(node =>
      observe('registration', node, 'v2 has no .tool(), .prompt() or .resource().'),
    ),
  ]);
}

export const transform: Transform = {
  id: 'registration',
  purpose: '.tool(), .prompt() and .resource() become register*',
  rules: ['registration'],
  passes: [useRegisterMethods],
  inspect,
};

export default standalone(transform);
