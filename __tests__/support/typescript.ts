import path from 'node:path';
import ts from 'typescript';
import { getOrCreate } from '../../lib/collections';

const STRICT = {
  target: 'es2022',
  module: 'nodenext',
  strict: true,
  noUnusedLocals: true,
  skipLibCheck: true,
  resolveJsonModule: true,
  allowJs: true,
  noEmit: true,
  types: ['node'],
};

const INSTALLED = path.join(__dirname, '../../node_modules/').replaceAll(path.sep, '/');
const transpiled = new Map<string, string>();
const installedFiles = new Map<string, ts.SourceFile | undefined>();

/** A project is built each time that it is started, so each text is compiled once. */
export function transpile(fileName: string, source: string, isModule: boolean): string {
  const module = isModule ? ts.ModuleKind.ES2022 : ts.ModuleKind.CommonJS;
  const compilerOptions = { module, target: ts.ScriptTarget.ES2022, esModuleInterop: true };
  const compile = (): string => ts.transpileModule(source, { fileName, compilerOptions }).outputText;
  return getOrCreate(transpiled, `${fileName} ${module} ${source}`, compile);
}

/** Checks the files as one program. `compilerOptions` are written as in a tsconfig.json. */
export function typeCheck(files: string[], compilerOptions: object = {}): readonly ts.Diagnostic[] {
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...STRICT, ...compilerOptions }, __dirname);
  return [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(files, options, hostFor(options)))];
}

/** Reading the declarations of the SDK, zod and Node is most of a check, so all programs share them. */
function hostFor(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  const settings = [options.target, options.module, options.moduleResolution].join();
  return {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getSourceFile(name, ...rest) {
      const read = () => host.getSourceFile(name, ...rest);
      const isShared = name.startsWith(INSTALLED) && /\.d\.[cm]?ts$/.test(name);
      return isShared ? getOrCreate(installedFiles, `${settings} ${name}`, read) : read();
    },
  };
}

export function describeError({ file, start = 0, code, messageText }: ts.Diagnostic): string {
  const place = file ? `${file.fileName}:${file.getLineAndCharacterOfPosition(start).line + 1}: ` : '';
  return `${place}TS${code} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
}
