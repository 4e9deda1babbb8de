import type { Flow } from '../../flow/flow';
import { sdkReferencesIn } from '../../mcp/sdk-references';
import { observe, type Observation } from '../../rules/observation';
import { parseSpecifier } from '../../sdk/specifier';
import { keyOf, methodName, parentOf, type Node } from '../../source/ast';
import { moduleReferencesOf } from '../../source/module-references';
import type { SourceFile } from '../../source/source-file';
import { AUTH } from './rules';

export function authNotesIn(flow: Flow, file: SourceFile): Observation[] {
  if (!/auth/i.test(file.text)) return [];
  const uses = (names: RegExp): Node[] => sdkReferencesIn(flow, file, names);
  const members = (name: string): Node[] =>
    file.find('ClassMethod', 'ClassProperty', 'ObjectMethod', 'ObjectProperty').filter(node => keyOf(node) === name);
  const isTransportOption = (option: Node): boolean => {
    const construction = parentOf(parentOf(option) ?? option);
    return construction?.type === 'NewExpression' && /ClientTransport$/.test(flow.sdkName(construction.callee) ?? '');
  };
  const frozen = moduleReferencesOf(file).flatMap(({ specifier, source }) =>
    source && /^server(-legacy)?\/auth(?!\/types)/.test(parseSpecifier(specifier)?.module ?? '') ? [source] : [],
  );

  const notes: [places: Node[], obstacle: string][] = [
    [
      file.calls.filter(call => methodName(call) === 'finishAuth' && call.arguments.length === 1),
      "v2 checks the callback's `iss`, and fails without it if the server says that it sends one. Pass the callback's URLSearchParams.",
    ],
    [
      [
        ...uses(/^(OAuthClientProvider|auth|discoverAuthorizationServerMetadata)$/),
        ...members('authProvider').filter(isTransportOption),
      ],
      'v2 validates the issuer of the authorisation server, needs https for its token endpoint, and adds an `issuer` to saved credentials that has to be stored with them.',
    ],
    [
      [...uses(/^registerClient$/), ...members('saveClientInformation')],
      'Dynamic client registration is deprecated in favour of Client ID Metadata Documents.',
    ],
    [frozen, "The server's auth helpers now come from @modelcontextprotocol/server-legacy, a frozen copy of v1's."],
    [
      uses(/^mcpAuthRouter$/),
      'This router now tells clients that its redirects carry `iss`. A provider that redirects from elsewhere has to add it.',
    ],
  ];
  return notes.flatMap(([[first], obstacle]) => (first ? [observe(AUTH, first, obstacle)] : []));
}
