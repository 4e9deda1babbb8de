// v1's client threw the server's OAuth error classes. v2's client has one class of its own, with a code, and
// `instanceof` does not hold between that and the frozen copies in server-legacy.
import { words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { sdkModuleOf, sdkReferencesIn } from '../../mcp/sdk-references';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { isReference, parentOf, unwrap, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { importListsOf, printListedName } from '../../source/import-list';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { readsOnInstances, renameRead } from './http-errors';

/** Each is the name of a v1 class without its `Error`, except for ServerError. */
const CODES = words(`
  InvalidRequest InvalidClient InvalidGrant UnauthorizedClient UnsupportedGrantType InvalidScope AccessDenied ServerError
  TemporarilyUnavailable UnsupportedResponseType UnsupportedTokenType InvalidToken MethodNotAllowed TooManyRequests
  InvalidClientMetadata InsufficientScope InvalidTarget`);

const codeOf = (name = ''): string | undefined => [name, name.replace(/Error$/, '')].find(code => CODES.has(code));
/** v2's client has an InsufficientScopeError of its own. */
export const isOAuthClass = (name: string): boolean =>
  /(?<!InsufficientScope)Error$/.test(name) && codeOf(name) !== undefined;
export const isOAuthCode = (text: string): boolean =>
  CODES.has(text.replace(/(?:^|_)([a-z])/g, (_match, letter: string) => letter.toUpperCase()));
const isErrorModule = (module = ''): boolean => /^(server\/auth\/errors|server-legacy\/auth)$/.test(module);

function modulesOf(file: SourceFile): string[] {
  return moduleReferencesOf(file).flatMap(({ specifier }) => parseSpecifier(specifier)?.module ?? []);
}

const usesClient = (file: SourceFile): boolean => modulesOf(file).some(module => module.startsWith('client'));

/** Whether the file uses the server's routers, middleware or providers, which know only their own error classes. */
function usesServerAuth(file: SourceFile): boolean {
  const legacy = importListsOf(file).filter(
    ({ specifier }) => parseSpecifier(specifier)?.module === 'server-legacy/auth',
  );
  return (
    modulesOf(file).some(module => /^server\/auth\/(?!errors|types)/.test(module)) ||
    legacy.some(({ names }) => names.some(({ imported }) => !imported.endsWith('Error')))
  );
}

const packageRoles = fact(({ files, project }) => {
  const having = (test: (file: SourceFile) => boolean): Set<unknown> =>
    new Set(files.filter(test).map(({ path }) => project.packages.ownerOf(path)));
  return { clients: having(usesClient), authServers: having(usesServerAuth) };
});

export function serverOAuthErrorsIn({ flow }: Analysis, file: SourceFile): Node[] {
  return sdkReferencesIn(flow, file, /^\w+Error$|^OAUTH_ERRORS$/).filter(node =>
    isErrorModule(sdkModuleOf(flow, node)?.module),
  );
}

/** Whose errors the file means by these classes. `unclear` where its package is both. */
export function oauthSideOf(analysis: Analysis, file: SourceFile): 'client' | 'server' | 'unclear' {
  const owner = analysis.project.packages.ownerOf(file.path);
  const { clients, authServers } = packageRoles(analysis);
  if (!authServers.has(owner)) return clients.has(owner) ? 'client' : 'server';
  return usesClient(file) ? 'unclear' : 'server';
}

export function moveOAuthErrors(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  const references = serverOAuthErrorsIn(analysis, edit.file);
  if (references.length === 0) return;
  const side = oauthSideOf(analysis, edit.file);
  const onlyCatches = references.every(node => userOf(node)?.type !== 'NewExpression') && !usesServerAuth(edit.file);
  if (side === 'server' || (side === 'unclear' && !onlyCatches)) return;
  if (!references.every(node => canMove(node, flow.sdkName(node)))) return;

  const names = clientNames(edit, references);
  const reads = new Set(references.flatMap(reference => readsOnInstances(reference, 'errorCode')));
  for (const read of reads) renameRead(edit, read, 'code');
  for (const reference of references) {
    const [code, user] = [codeOf(flow.sdkName(reference)), userOf(reference)];
    edit.replace(reference, names.error(user?.type === 'TSTypeReference' ? 'type' : 'value'));
    if (!code) continue;
    const member = `${names.codes()}.${code}`;
    if (user?.type === 'NewExpression' && user.arguments[0]) edit.wrap(user.arguments[0], `${member}, `);
    if (user?.type !== 'BinaryExpression') continue;
    const outer = parentOf(user);
    edit.wrap(user, '', ` && ${edit.file.textOf(user.left)}.code === ${member}`);
    if (outer?.type === 'LogicalExpression' && outer.operator !== '&&') edit.wrap(user, '(', ')');
  }
}

function canMove(reference: Node, name: string | undefined): boolean {
  const user = userOf(reference);
  if (name === 'OAuthError') return user?.type !== 'NewExpression' && !user?.type.startsWith('Class');
  if (!codeOf(name)) return false;
  if (user?.type === 'BinaryExpression') return isReference(user.left);
  if (user?.type === 'NewExpression') return unwrap(user.callee) === reference && user.arguments.length > 0;
  return user?.type === 'TSTypeReference';
}

/** An import of `OAuthError` is pointed at the client package, as a second one would need another name. */
function clientNames(edit: FileEdit, references: Node[]): { error(kind: 'type' | 'value'): string; codes(): string } {
  const used = new Set(references.map(bindingOf));
  const list = importListsOf(edit.file).find(
    ({ specifier, form, isType, names }) =>
      isErrorModule(parseSpecifier(specifier)?.module) &&
      form !== 'export' &&
      !isType &&
      names.some(({ imported }) => imported === 'OAuthError') &&
      names.every(({ local }) => used.has(bindingOf(local))),
  );
  const listed = list?.names.find(({ imported }) => imported === 'OAuthError');
  if (!list || !listed?.local) {
    return {
      error: kind => edit.sdk('OAuthError', kind, 'client'),
      codes: () => edit.sdk('OAuthErrorCode', 'value', 'client'),
    };
  }

  const { name } = listed.local;
  edit.replace(list.source, edit.string(v2Specifier('client', parseSpecifier(list.specifier)?.prefix)));
  let codes: string | undefined;
  const importCodes = (): string => {
    const local = edit.freeName('OAuthErrorCode');
    edit.appendItems(listed.node, [printListedName(list.form, 'OAuthErrorCode', local)]);
    return local;
  };
  return { error: () => name, codes: () => (codes ??= importCodes()) };
}
