import { parseSpecifier, type SdkSpecifier } from '../sdk/specifier';
import { parentOf, type Node } from '../source/ast';
import type { SourceFile } from '../source/source-file';
import { perFlow, type Flow } from './flow/flow';

interface UsedExport {
  name: string;
  uses: Node[];
}

const exportsUsedIn = perFlow((flow, file: SourceFile): UsedExport[] => {
  const found: UsedExport[] = [];
  for (const { kind, identifier, references } of file.bindings) {
    const name = kind === 'type' || kind === 'param' ? undefined : flow.sdkName(identifier);
    if (name) found.push({ name, uses: references.filter(node => !parentOf(node)?.type.startsWith('Export')) });
  }
  for (const member of file.membersNamed(/^[A-Z]/)) {
    const name = flow.sdkName(member);
    if (name) found.push({ name, uses: [member] });
  }
  return found;
});

/** The places in a file that use an SDK export whose v2 name matches: by a local name, or as `module.Name`. */
export function sdkReferencesIn(flow: Flow, file: SourceFile, names: RegExp): Node[] {
  return exportsUsedIn(flow, file)
    .filter(({ name }) => names.test(name))
    .flatMap(({ uses }) => uses);
}

/** The SDK module that an expression comes from. */
export const sdkModuleOf = (flow: Flow, node: Node): SdkSpecifier | undefined =>
  parseSpecifier(flow.importOf(node)?.module);
