import type { Model } from '../../flow/graph';
import type { ForeignValue, ImportValue, Value } from '../../flow/values';
import { isZodSpecifier, parseSpecifier } from '../../sdk/specifier';
import { isThirdParty as isUncovered } from '../../flow/calls';
import { callSdk, linkDocumentedServers, mayExport, readSdkProperty, sdkInstanceOf } from './sdk-model';
import { HELPER, isSdk } from './values';
import { callZod, linkZodGuards, readZodProperty, zodTypedAs } from './zod-model';

/** The SDK, the helper file and zod. */
export const MODEL: Model = {
  covers: module => module === HELPER || parseSpecifier(module) !== undefined || isZodSpecifier(module),
  mayExport,
  read: (graph, owner, key, result) =>
    readSdkProperty(graph, owner, key, result) || readZodProperty(graph, owner, key, result),
  call: (graph, callee, call) => callZod(graph, callee, call) || callSdk(graph, callee, call),
  inheritedFrom: sdkInstanceOf,
  typedAs: (graph, name, type) => sdkInstanceOf(graph, name) ?? zodTypedAs(graph, name, type),
  isVital: ({ kind }) => kind === 'sdk',
  survivesSpread: value => isSdk(value, 'context'),
  link(graph, cellOf, file) {
    linkDocumentedServers(graph, file);
    linkZodGuards(graph, cellOf, file);
  },
};

export const isThirdParty = (module: string): boolean => isUncovered(module, MODEL);

export const isOfLibrary = (value: Value): value is ImportValue | ForeignValue =>
  (value.kind === 'import' || value.kind === 'foreign') && isThirdParty(value.module);
