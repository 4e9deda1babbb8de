// Calls by which a known library registers a tool or a resource on the server that it is given first.
import type * as t from '@babel/types';
import { Unknown } from '../../flow/unknown';
import { fact, type Analysis } from '../../mcp/analysis';
import { KNOWN_LIBRARIES } from '../../sdk/known-libraries';
import { packageNameOf } from '../../sdk/specifier';
import { parametersOf, propertyNamed, type Call } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';

export interface LibraryRegistration {
  call: Call;
  /** The server's method, which gets the other arguments. */
  method: string;
}

const REGISTRARS = KNOWN_LIBRARIES.flatMap(({ packages, registers = {} }) =>
  Object.entries(registers).map(([name, method]) => ({ packages, name, method })),
);

export const libraryRegistrations = fact(({ files, flow }): LibraryRegistration[] =>
  files
    .filter(({ text }) => REGISTRARS.some(({ name }) => text.includes(name)))
    .flatMap(file => file.calls)
    .flatMap(call => {
      const imported = flow.importOf(call.callee);
      const from = (imported && packageNameOf(imported.module)) ?? '';
      const registrar = REGISTRARS.find(({ packages, name }) => name === imported?.name && packages.test(from));
      return registrar ? [{ call, method: registrar.method }] : [];
    }),
);

/** The flow does not know these callbacks for handlers, so nothing rewrites what they do with their context. */
export function mayUseContext({ flow }: Analysis, { call, method }: LibraryRegistration): boolean {
  const [, , config, ...rest] = call.arguments;
  const callback = rest.at(-1);
  const functions = callback && flow.allFunctionsOf(callback);
  if (!config || !functions || functions instanceof Unknown) return true;
  const position = method !== 'registerTool' || propertyNamed(definitionOf(config), 'inputSchema') ? 1 : 0;
  const usesContext = (fn: t.Function): boolean =>
    parametersOf(fn).some(
      (parameter, i) =>
        (i >= position || parameter.type === 'RestElement') && bindingOf(parameter)?.references.length !== 0,
    );
  return functions.some(usesContext);
}
