import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

export type Notify = Extra['sendNotification'];
export type Credentials = Extra['authInfo'];
export type Progress = Pick<Extra, 'sendNotification' | '_meta' | 'sessionId'>;

export const tokenOf = (extra: Progress) => extra._meta?.progressToken;

export function isCancelled(extra: Partial<Extra> = {}) {
  return extra.signal?.aborted;
}

export function copyOf(extra: Extra): [typeof extra.signal, typeof extra.authInfo] {
  return [extra.signal, extra.authInfo];
}

const agentOf = (headers?: NonNullable<Extra['requestInfo']>['headers']) => headers?.['user-agent'];
export const callerOf = (extra: Extra) => agentOf(extra.requestInfo?.headers);
