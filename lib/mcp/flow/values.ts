import type { Value } from '../../flow/values';
import type { Node } from '../../source/ast';

/** The SDK's objects. `requestInfo` is v1's plain record, and `webRequest` the Request that v2 has in its place. */
export type Role =
  | 'mcpServer'
  | 'server'
  | 'client'
  | 'stdioTransport'
  | 'httpTransport'
  | 'sseTransport'
  | 'template'
  | 'registered'
  | 'arguments'
  | 'context'
  | 'mcpReq'
  | 'http'
  | 'messageInfo'
  | 'requestInfo'
  | 'webRequest'
  | 'webHeaders'
  | 'sessionId';

/** `site` is the `new` or the subclass that made the object or its server. Without one, only a type says what it is. */
export interface SdkValue {
  kind: 'sdk';
  role: Role;
  site?: Node;
}

/** zod's objects. `home` is the call that made the schema, or the type that tells of it. */
export interface ZodValue {
  kind: 'zod';
  role: 'schema' | 'shape' | 'parsed' | 'error';
  module: string;
  home: Node;
}

declare module '../../flow/values' {
  interface ModelledValues {
    sdk: SdkValue;
    zod: ZodValue;
  }
}

/** The module that imports of the helper file are known by. */
export const HELPER = '(helper)';

export const isSdk = (value: Value, ...roles: Role[]): value is SdkValue =>
  value.kind === 'sdk' && roles.includes(value.role);
export const isServer = (value: Value): value is SdkValue => isSdk(value, 'mcpServer', 'server');
export const isZod = (value: Value, ...roles: ZodValue['role'][]): value is ZodValue =>
  value.kind === 'zod' && roles.includes(value.role);
