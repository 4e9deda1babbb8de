import type { Flow } from '../../mcp/flow/flow';
import { sdkReferencesIn } from '../../mcp/sdk-references';
import { observe, type Observation } from '../../rules/observation';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import { parentOf, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { AUTH } from './rules';

export function authNotesIn(flow: Flow, file: SourceFile): Observation[] {
  if (!/auth/i.test(file.text)) return [];
  const uses = (names: RegExp): Node[] => sdkReferencesIn(flow, file, names);
  const isTransportOption = (option: Node): boolean => {
    const construction = parentOf(parentOf(option) ?? option);
    return construction?.type === 'NewExpression' && /ClientTransport$/.test(flow.sdkName(construction.callee) ?? '');
  };
  const frozen = moduleReferencesOf(file).flatMap(({ specifier, source }) =>
    source && /^server(-legacy)?\/auth(?!\/types)/.test(parseSpecifier(specifier)?.module ?? '') ? [source] : [],
  );

  const notes: [places: Node[], obstacle: string][] = [
    [
      [
        ...uses(/^(OAuthClientProvider|auth|discoverAuthorizationServerMetadata)$/),
        ...file.propertiesNamed('authProvider').filter(isTransportOption),
      ],
      'v2 refuses an authorisation server whose metadata names another issuer or whose token endpoint is not https, and adds an `issuer` to saved credentials that has to be stored with them. A failure of saveTokens or of the network now rejects, where v1 went on to a new login. A step-up asks for the earlier scopes too, and a second 401 over SSE is an SdkHttpError.',
    ],
    [
      [...uses(/^registerClient$/), ...file.propertiesNamed('saveClientInformation')],
      'Dynamic client registration is deprecated in favour of Client ID Metadata Documents. v2 fills in grant_types and application_type, and a refusal is a RegistrationRejectedError, which is no OAuthError.',
    ],
    [frozen, "The server's auth helpers now come from @modelcontextprotocol/server-legacy, a frozen copy of v1's."],
  ];
  return notes.flatMap(([[first], obstacle]) => (first ? [observe(AUTH, first, obstacle)] : []));
}
