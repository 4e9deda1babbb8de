import ts from 'typescript';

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

export function transpile(fileName: string, source: string, isModule: boolean): string {
  const module = isModule ? ts.ModuleKind.ES2022 : ts.ModuleKind.CommonJS;
  const compilerOptions = { module, target: ts.ScriptTarget.ES2022, esModuleInterop: true };
  return ts.transpileModule(source, { fileName, compilerOptions }).outputText;
}

/** Checks the files as one program. `compilerOptions` are written as in a tsconfig.json. */
export function typeCheck(files: string[], compilerOptions: object = {}): readonly ts.Diagnostic[] {
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...STRICT, ...compilerOptions }, __dirname);
  return [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(files, options))];
}

export function describeError({ file, start = 0, code, messageText }: ts.Diagnostic): string {
  const place = file ? `${file.fileName}:${file.getLineAndCharacterOfPosition(start).line + 1}: ` : '';
  return `${place}TS${code} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
}
