// What a project's OAuth client meets in the project itself: its provider, and the metadata of a server beside it.
import { fact, inSamePackage, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { ancestorsOf, descendantsOf, isCall, literalText, propertyNamed, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { AUTH_CHECK } from './rules';

const ROOT_METADATA = /^\/\.well-known\/(oauth-authorization-server|openid-configuration)$/;

const clientProviders = fact(({ files }) => files.flatMap(file => file.propertiesNamed('redirectToAuthorization')));

/** v2 asks for 'client' and then 'tokens' where v1 asked for 'all'. */
export function invalidationsOfAll(_analysis: Analysis, file: SourceFile): Observation[] {
  const obstacle = "After invalid_client, v2 invalidates 'client' and then 'tokens', and never 'all'.";
  return file
    .propertiesNamed('invalidateCredentials')
    .filter(member => {
      const scopes = new Set(descendantsOf(member).map(literalText));
      return scopes.has('all') && !(scopes.has('client') && scopes.has('tokens'));
    })
    .map(member => observe(AUTH_CHECK, member, obstacle, 'invalidation'));
}

/** Whether the node is the answer for the well-known path without a suffix: in a route, a table or a branch. */
function isServedAtRoot(node: Node): boolean {
  return ancestorsOf(node).some(outer => {
    const guard = isCall(outer)
      ? outer.arguments[0]
      : 'key' in outer
        ? outer.key
        : 'test' in outer
          ? outer.test
          : undefined;
    const isAbout = guard && !ancestorsOf(node).includes(guard);
    return isAbout && descendantsOf(guard).some(part => ROOT_METADATA.test(literalText(part) ?? ''));
  });
}

const hasPath = (issuer: Node): boolean => /^.(\$\{[^}]*\}|https?:\/\/[^/]+)\/[\w$]/.test(textOf(definitionOf(issuer)));

/** Metadata at the root belongs to the issuer without a path, and v2 refuses it if it names another. */
export function foreignIssuers(analysis: Analysis, file: SourceFile): Observation[] {
  if (!file.text.includes('/.well-known/')) return [];
  const obstacle =
    'A v2 client refuses this metadata, since the issuer has a path and the URL that it is served at has none.';
  return file
    .find('ObjectExpression')
    .flatMap(metadata => (propertyNamed(metadata, 'token_endpoint') && propertyNamed(metadata, 'issuer')) ?? [])
    .filter(issuer => hasPath(issuer.value) && isServedAtRoot(issuer))
    .filter(issuer => clientProviders(analysis).some(provider => inSamePackage(analysis, provider, issuer)))
    .map(issuer => observe(AUTH_CHECK, issuer, obstacle, 'issuer'));
}
