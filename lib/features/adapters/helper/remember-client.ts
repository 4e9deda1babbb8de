import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJSONRPCRequest,
  isSpecType,
  type ClientCapabilities,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';

/** `getClientVersion` and `getClientCapabilities` answer with what the client's latest request said. Apply it last. */
export function rememberClient(server: Server, transport: Transport): void {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    const meta: Record<string, unknown> = isJSONRPCRequest(message) ? { ...message.params?._meta } : {};
    const [info, declared] = [meta[CLIENT_INFO_META_KEY], meta[CLIENT_CAPABILITIES_META_KEY]];
    if (isSpecType.Implementation(info)) server.getClientVersion = () => info;
    if (isSpecType.ClientCapabilities(declared)) {
      const capabilities = { ...declared } as ClientCapabilities;
      // An `elicitation` that names no mode means forms.
      if (JSON.stringify(capabilities.elicitation) === '{}') capabilities.elicitation = { form: {} };
      server.getClientCapabilities = () => capabilities;
    }
    deliver?.(message, extra);
  };
}
