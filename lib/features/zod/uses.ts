// Every place where code calls on zod 3, found by what its names hold.
import type { Value } from '../../flow/values';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { isZod } from '../../mcp/flow/values';
import { isZodSpecifier } from '../../sdk/specifier';
import { callOf, isMember, keyOf, memberOn, parentOf, type Call, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { isZod3, majorOf, zodImportsOf } from './majors';

export interface Use {
  /** An export of zod as a value or as a type, a member of a schema, or one of an error or of its issues. */
  kind: 'function' | 'type' | 'method' | 'error';
  name: string;
  node: Node;
  call?: Call;
  /** For a member, the expression that it is read from. */
  receiver?: Node;
}

export const zod3Uses = fact(analysis =>
  analysis.files.some(file => mayImportZod3(analysis, file))
    ? analysis.files.flatMap(file => [...exportsUsedIn(analysis, file), ...membersUsedIn(analysis, file)])
    : [],
);

const mayImportZod3 = (analysis: Analysis, file: SourceFile): boolean =>
  ['zod', ...zodImportsOf(file).map(({ specifier }) => specifier)].some(
    specifier => majorOf(analysis, specifier, packageOf(analysis, file.program)) === 3,
  );

function exportsUsedIn(analysis: Analysis, file: SourceFile): Use[] {
  const { flow } = analysis;
  const pkg = packageOf(analysis, file.program);
  const exportIn = (values: Value[]): string | undefined => {
    const imports = values.filter(value => value.kind === 'import');
    return imports.find(({ module }) => isZodSpecifier(module) && majorOf(analysis, module, pkg) === 3)?.name;
  };
  const wholeName = (node: Node): Node => {
    const parent = parentOf(node);
    const outer = parent?.type === 'TSQualifiedName' ? parent : memberOn(node);
    return outer ? wholeName(outer) : node;
  };
  const mayHoldZod = (identifier: Node): boolean =>
    flow.knownOfKind(identifier, 'module').length > 0 ||
    flow.knownOfKind(identifier, 'import').some(({ module }) => isZodSpecifier(module));

  return file.bindings
    .filter(({ kind, identifier }) => kind !== 'type' && mayHoldZod(identifier))
    .flatMap(({ references }) => references.map(wholeName))
    .flatMap((node): Use[] => {
      const isType = /^TS(TypeReference|ExpressionWithTypeArguments|TypeQuery)$/.test(parentOf(node)?.type ?? '');
      const isComputed = isMember(node) && keyOf(node) === undefined;
      const name = exportIn(isType ? flow.meaningOf(node) : flow.knownValuesOf(isComputed ? node.object : node));
      if (isComputed && name !== undefined) return [{ kind: 'function', name: `${name}[…]`, node }];
      // A namespace that gets another name is followed to where that name is used.
      if (!name || name === 'coerce') return [];
      return [{ kind: isType ? 'type' : 'function', name, node, call: callOf(node) }];
    });
}

function membersUsedIn(analysis: Analysis, file: SourceFile): Use[] {
  const mayBeOfZod = (node: Node, receiver: Node): boolean =>
    keyOf(node) === '_def' || analysis.flow.knownOfKind(receiver, 'zod').length > 0;
  const use = (node: Node, receiver: Node): Use[] => {
    const name = keyOf(node) ?? (callOf(node) && '[…]');
    if (name === undefined || !mayBeOfZod(node, receiver)) return [];
    const values = analysis.flow.knownValuesOf(receiver);
    const holds = (role: 'schema' | 'error'): boolean =>
      values.some(value => isZod(value, role) && isZod3(analysis, value));
    // Code that looks inside schemas tends to take them as `any`, from anywhere.
    const isInternal = name === '_def' && values.length === 0 && isOnZod3();
    // What may be a shape as well is read by the names of its fields.
    const mayBeShape = values.some(value => value.kind === 'object' || isZod(value, 'shape'));
    const isMethod =
      isInternal ||
      (holds('schema') && (!mayBeShape || name === '_def' || (callOf(node) !== undefined && name !== '[…]')));
    if (!isMethod && !holds('error')) return [];
    return [{ kind: isMethod ? 'method' : 'error', name, node, call: callOf(node), receiver }];
  };
  const isOnZod3 = (): boolean => majorOf(analysis, 'zod', packageOf(analysis, file.program)) === 3;
  return [
    ...file.members.filter(node => mayBeOfZod(node, node.object)).flatMap(node => use(node, node.object)),
    ...file.find('ObjectPattern').flatMap(pattern => pattern.properties.flatMap(node => use(node, pattern))),
  ];
}
