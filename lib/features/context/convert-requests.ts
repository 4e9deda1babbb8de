import { isDeclared, type Holder } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { SPELLED_OUT_TYPES } from '../../sdk/homes';
import { annotationOf, assignmentTo, isMember, keyOf, propertyNamed } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import type { Pass } from '../../transform/transform';
import { builtIn, endOfChain } from './expressions';
import { convertHeaders, expectsRecord } from './headers';
import { insideOut } from './move-contexts';
import { membersOf } from './regroup';
import { hasOptionalLink, type Part } from './request-parts';
import {
  READ_AS_PLAIN_OBJECT,
  lostRequestsIn,
  isPlainRequestLiteral,
  requestHoldersIn,
  requestInfoUsesIn,
  webRequestUsesIn,
} from './requests';
import { REQUEST_INFO } from './rules';
import { convertUrl, expectsUrlObject } from './urls';
import type { Use } from './uses';

interface KeyedPart extends Part {
  key: string | undefined;
}

function partsOf({ node, values }: Use): KeyedPart[] {
  // A stand-in may have a request without this part.
  const hasStandIn = values.some(({ kind }) => kind === 'object');
  if (isMember(node)) {
    const guard = hasOptionalLink(node) ? (hasStandIn ? node : node.object) : undefined;
    return assignmentTo(node) ? [] : [{ node, key: keyOf(node), guard }];
  }
  if (node.type !== 'ObjectPattern') return [];
  return node.properties.flatMap(property => {
    const references = property.type === 'ObjectProperty' ? bindingOf(property.value)?.references : undefined;
    return (references ?? []).map(use => ({ node: use, key: keyOf(property), guard: hasStandIn ? use : undefined }));
  });
}

function convert(edit: FileEdit, flow: Flow, part: KeyedPart): void {
  if (part.key === 'headers') convertHeaders(edit, flow, part);
  else if (part.key === 'url') convertUrl(edit, flow, part);
}

function convertStandIn(edit: FileEdit, holder: Holder): void {
  const { file, style } = edit;
  if (isDeclared(holder)) {
    const types: Record<string, string> = { headers: builtIn(file, 'Headers'), url: 'string' };
    for (const member of membersOf(holder.node)) {
      const [written, type] = [annotationOf(member), types[keyOf(member) ?? '']];
      if (written && typeof type === 'string') edit.replace(written, type);
    }
  } else if (isPlainRequestLiteral(holder.node)) {
    const [url, headers] = ['url', 'headers'].map(key => propertyNamed(holder.node, key));
    const args = [url ? edit.textOf(url.value) : edit.string('http://localhost/')];
    if (headers) args.push(url ? printBraces([edit.textOf(headers)], style) : edit.textOf(holder.node));
    edit.replace(holder.node, `new ${builtIn(file, 'Request')}(${args.join(', ')})`);
  }
}

/** A type that was taken from `requestInfo` describes the converted part, and not that of a Request. */
function spellOutType(edit: FileEdit, { node, keys: [key] }: Use): void {
  if (node.type !== 'TSIndexedAccessType' || node.indexType.type !== 'TSLiteralType') return;
  edit.replace(
    node,
    key === 'url' ? `(${builtIn(edit.file, 'URL')} | undefined)` : SPELLED_OUT_TYPES.get('IsomorphicHeaders')!,
  );
}

/** Runs while the paths are still v1's, since only they show that a `url` is expected to be an object. */
export const convertRequests: Pass = (edit, analysis) => {
  const { flow } = analysis;
  const { file } = edit;
  const isLeftOver = ({ key, node }: KeyedPart): boolean =>
    key === 'headers' ? expectsRecord(flow, node) : expectsUrlObject(node);
  const parts = requestInfoUsesIn(analysis, file).flatMap(partsOf);
  for (const use of webRequestUsesIn(analysis, file)) {
    const leftOver = partsOf(use).filter(isLeftOver);
    if (use.canConvert) parts.push(...leftOver);
    else if (leftOver.length > 0) edit.mark(REQUEST_INFO, use.node, READ_AS_PLAIN_OBJECT);
  }
  for (const use of requestInfoUsesIn(analysis, file)) spellOutType(edit, use);
  insideOut([
    ...parts.map(part => ({ node: endOfChain(part.node), apply: () => convert(edit, flow, part) })),
    ...requestHoldersIn(analysis, file).map(holder => ({
      node: holder.node,
      apply: () => convertStandIn(edit, holder),
    })),
  ]);
  for (const { node, obstacle } of lostRequestsIn(analysis, file)) edit.mark(REQUEST_INFO, node, obstacle);
};
