import type * as t from '@babel/types';
import type { Node } from '../source/ast';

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

/** Something of another package, or with `module` set to GLOBAL, of the runtime. `name` is a dotted path. */
export interface ImportValue {
  kind: 'import';
  module: string;
  name: string;
}

/** What an import gave back, or with `passed` what it handed to a callback. `node` is the `new` that made it. */
export interface ForeignValue {
  kind: 'foreign';
  module: string;
  node?: Node;
  passed?: true;
}

/** zod's objects. `home` is the call that made the schema, or the type that tells of it. */
export interface ZodValue {
  kind: 'zod';
  role: 'schema' | 'shape' | 'parsed' | 'error';
  module: string;
  home: Node;
}

/** A value of the project's own that has properties. With `declared` it comes from a type and not from running code. */
export type Holder =
  | { kind: 'function'; node: t.Function }
  | { kind: 'class' | 'instance'; node: t.Class }
  | { kind: 'object' | 'list' | 'map' | 'module'; node: Node; declared?: true; positional?: true };

/** Put into the flow to see where a value goes. What is read from it, or called on it, has it too. */
export interface Trace {
  kind: 'trace';
  node: Node;
}

/** What an expression may hold. One value stands for every object made at one place, or of one class. */
export type Value =
  | Holder
  | SdkValue
  | ImportValue
  | ForeignValue
  | ZodValue
  | { kind: 'member'; owner: SdkValue | ZodValue; name: string }
  | { kind: 'type' | 'signature'; node: Node }
  | { kind: 'text'; node?: Node }
  | { kind: 'nothing' }
  | Trace;

export const GLOBAL = '(global)';
/** The module that imports of the helper file are known by. */
export const HELPER = '(helper)';
/** The field of a list's or map's elements, and of an object's computed keys. */
export const ELEMENT = '*';
export const NOTHING: Value = { kind: 'nothing' };
export const SOME_TEXT: Value = { kind: 'text' };

const HOLDERS = new Set(['function', 'class', 'instance', 'object', 'list', 'map', 'module']);

export const isHolder = (value: Value): value is Holder => HOLDERS.has(value.kind);
export const isDeclared = (value: Value): boolean => 'declared' in value;
export const isSdk = (value: Value, ...roles: Role[]): value is SdkValue =>
  value.kind === 'sdk' && roles.includes(value.role);
export const isServer = (value: Value): value is SdkValue => isSdk(value, 'mcpServer', 'server');
export const isZod = (value: Value, ...roles: ZodValue['role'][]): value is ZodValue =>
  value.kind === 'zod' && roles.includes(value.role);
