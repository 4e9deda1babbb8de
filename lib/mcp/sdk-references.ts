import { parseSpecifier, type SdkSpecifier } from '../sdk/specifier';
import { parentOf, type Node } from '../source/ast';
import type { SourceFile } from '../source/source-file';
import type { Flow } from './flow/flow';

/** The places in a file that use an SDK export whose v2 name matches: by a local name, or as `module.Name`. */
export function sdkReferencesIn(flow: Flow, file: SourceFile, names: RegExp): Node[] {
  const isWanted = (node: Node): boolean => names.test(flow.sdkName(node) ?? '');
  const byName = file.bindings
    .filter(({ kind, identifier }) => kind !== 'type' && kind !== 'param' && isWanted(identifier))
    .flatMap(({ references }) => references)
    .filter(node => !parentOf(node)?.type.startsWith('Export'));
  return [...byName, ...file.membersNamed(/^[A-Z]/).filter(isWanted)];
}

/** The SDK module that an expression comes from. */
export const sdkModuleOf = (flow: Flow, node: Node): SdkSpecifier | undefined =>
  parseSpecifier(flow.importOf(node)?.module);
