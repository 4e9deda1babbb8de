// v1's `url` was a URL object. v2's is a string.
import { words } from '../../collections';
import type { Flow } from '../../mcp/flow/flow';
import { callOf, endOf, isMember, keyOf, parentOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { builtIn, nextLinkOf } from './expressions';
import { aliasUsesOf, convertPart, isPresenceTest, type Part } from './request-parts';

const URL_KEYS = words('hash host hostname href origin password pathname port protocol search searchParams username');

/** Whether code that already gets a string still treats it as a URL. */
export function expectsUrlObject(node: Node): boolean {
  const link = nextLinkOf(node);
  if (isMember(link)) return URL_KEYS.has(keyOf(link) ?? '') && !callOf(link);
  return aliasUsesOf(node)?.some(expectsUrlObject) ?? false;
}

/** Whether the use turns the URL into its text, which the string already is. */
function takesText(flow: Flow, node: Node): boolean {
  const user = parentOf(node);
  if (user?.type === 'TemplateLiteral') return parentOf(user)?.type !== 'TaggedTemplateExpression';
  const isInvocation = user?.type === 'NewExpression' || user?.type === 'CallExpression';
  return isInvocation && /^(URL|String)$/.test(flow.globalName(user.callee) ?? '');
}

export function convertUrl(edit: Editor, flow: Flow, part: Part): void {
  const { node } = part;
  if (isPresenceTest(node) || takesText(flow, node)) return;
  const link = nextLinkOf(node);
  const key = link && keyOf(link);
  const asText = key === 'href' ? link : key === 'toString' ? callOf(link!) : undefined;
  if (asText && !nextLinkOf(asText)) edit.replaceRange(endOf(node), endOf(asText), '');
  else convertPart(edit, part, `new ${builtIn(edit.file, 'URL')}`);
}
