import type * as t from '@babel/types';
import type { Node } from '../source/ast';

/** The values of the libraries that a model knows, by their kind. The model adds its own to this interface. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ModelledValues {}
export type ModelledValue = ModelledValues[keyof ModelledValues];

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
  | ModelledValue
  | ImportValue
  | ForeignValue
  | { kind: 'member'; owner: ModelledValue; name: string }
  | { kind: 'type' | 'signature'; node: Node }
  | { kind: 'text'; node?: Node }
  | { kind: 'nothing' }
  | Trace;

export const GLOBAL = '(global)';
/** The field of a list's or map's elements, and of an object's computed keys. */
export const ELEMENT = '*';
export const NOTHING: Value = { kind: 'nothing' };
export const SOME_TEXT: Value = { kind: 'text' };

const HOLDERS = new Set(['function', 'class', 'instance', 'object', 'list', 'map', 'module']);

export const isHolder = (value: Value): value is Holder => HOLDERS.has(value.kind);
export const isDeclared = (value: Value): boolean => 'declared' in value;
