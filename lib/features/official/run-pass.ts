// The one place that loads @modelcontextprotocol/codemod and ts-morph. That takes over half a second, so it waits
// until some code calls for a pass. A pass gets a snippet and never a whole file, whose layout it would not keep.
import type { Project } from 'ts-morph';

export type PassId = 'completable-nesting' | 'removed-apis';

export interface PassResult {
  text: string;
  /** What the pass warns of. */
  advice: string[];
}

let project: Project | undefined;

/** Runs a pass on `code`, which can use the SDK export `name`. */
export async function runOfficialPass(id: PassId, name: string, code: string): Promise<PassResult> {
  const [{ getMigration, DiagnosticLevel }, morph] = await Promise.all([
    import('@modelcontextprotocol/codemod'),
    import('ts-morph'),
  ]);
  const pass = getMigration('v1-to-v2')?.transforms.find(transform => transform.id === id);
  if (!pass) throw new Error(`@modelcontextprotocol/codemod has no pass "${id}"`);

  project ??= new morph.Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  const header = `import { ${name} } from '@modelcontextprotocol/server';\n`;
  const file = project.createSourceFile('snippet.ts', header + code, { overwrite: true });
  const { diagnostics } = pass.apply(file, { projectType: 'server' });
  return {
    text: file.getFullText().replace(header, ''),
    advice: diagnostics.filter(({ level }) => level !== DiagnosticLevel.Info).map(({ message }) => message),
  };
}
