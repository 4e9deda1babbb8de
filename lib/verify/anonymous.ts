import { deserializeMessage, isJSONRPCResultResponse, LATEST_PROTOCOL_VERSION } from '@modelcontextprotocol/client';
import { attempt } from './attempt';
import { MODERN_META } from './discover-first';
import { MODERN, type Era } from './eras';
import type { VerifyOptions } from './options';
import { isSecretName } from './secrets';
import type { Anonymous } from './snapshot';
import type { HttpTarget } from './target';

/** Undefined if no credentials were given. */
export function withoutCredentials(target: HttpTarget): HttpTarget | undefined {
  const url = new URL(target.url);
  const inQuery = [...url.searchParams.keys()].filter(isSecretName);
  for (const name of inQuery) url.searchParams.delete(name);
  return inQuery.length + target.headers.length > 0 ? { ...target, url, headers: [] } : undefined;
}

/** Connects and lists as a stranger would. Undefined if that shows nothing: a hang or a rate limit is no guard. */
export async function tryAnonymously(
  era: Era,
  target: HttpTarget,
  options: VerifyOptions,
  interrupted: AbortSignal,
): Promise<Anonymous | undefined> {
  const listingOnly = { ...options, target, requests: [], readsAll: false };
  const { snapshot, status, hung } = await attempt(era, listingOnly, interrupted);
  const tools = snapshot?.tools ?? options.redact(await listAtOnce(era, target.url, options.timeoutMs, interrupted));
  if (tools) return { tools: tools.map(({ name }) => name) };
  return hung || status === 429 ? undefined : { refusal: status ? `HTTP ${status}` : 'an error' };
}

/** A guard on the opening request is enough where there are sessions. Without them, a client can skip that request. */
async function listAtOnce(
  era: Era,
  url: URL,
  timeoutMs: number,
  interrupted: AbortSignal,
): Promise<{ name: string }[] | undefined> {
  const method = 'tools/list';
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        'mcp-protocol-version': era === MODERN ? MODERN : LATEST_PROTOCOL_VERSION,
        'mcp-method': method,
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: era === MODERN ? { _meta: MODERN_META } : {} }),
      redirect: 'manual',
      signal: AbortSignal.any([interrupted, AbortSignal.timeout(timeoutMs)]),
    });
    const body = await response.text();
    const reply = deserializeMessage(/^data:(.*"result".*)/m.exec(body)?.[1] ?? body);
    return isJSONRPCResultResponse(reply) && Array.isArray(reply.result.tools) ? reply.result.tools : undefined;
  } catch {
    // Whatever is not a protocol message is not the list.
    return undefined;
  }
}
