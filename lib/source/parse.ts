import { parse, type ParserPlugin } from '@babel/parser';
import type { Comment, Program } from '@babel/types';

/** A file that cannot be migrated, with the line that says why. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);

/** Babel objects to these, but TypeScript or a bundler does not, and the tree is whole. */
const TOLERATED = new Set([
  'UnsupportedParameterDecorator',
  'DecoratorExportClass',
  'ModuleExportUndefined',
  'VarRedeclaration',
  'DuplicateExport',
  'ImportAttributesUseAssert',
]);

function pluginsFor(path: string): ParserPlugin[] {
  const shared: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (!isTypeScript(path)) return [...shared, 'jsx'];
  const typescript: ParserPlugin = ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }];
  return path.endsWith('x') ? [...shared, typescript, 'jsx'] : [...shared, typescript];
}

export interface Syntax {
  program: Program;
  comments: Comment[];
}

export function parseSource(path: string, text: string, startIndex: number): Syntax {
  const ast = parse(text, {
    startIndex,
    sourceType: 'unambiguous',
    plugins: pluginsFor(path),
    errorRecovery: true,
    attachComment: false,
    createParenthesizedExpressions: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
  const error = ast.errors?.find(({ reasonCode }) => !TOLERATED.has(reasonCode));
  if (error) throw error;
  return { program: ast.program, comments: ast.comments ?? [] };
}

export function asSourceError(error: unknown): SourceError {
  if (error instanceof SourceError) return error;
  if (error instanceof RangeError) return new SourceError('it is nested too deeply to read');
  const { message, loc } = error as Error & { loc?: { line: number } };
  return new SourceError(`it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
}
