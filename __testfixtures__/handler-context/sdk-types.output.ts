import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

export type Notify = Extra['mcpReq']['notify'];
export type Credentials = NonNullable<Extra['http']>['authInfo'];
export type Progress = Pick<Extra, 'mcpReq' | 'sessionId'>;

export const tokenOf = (ctx: Progress) => ctx.mcpReq._meta?.progressToken;

export function isCancelled(ctx: Partial<Extra> = {}) {
  return ctx.mcpReq?.signal?.aborted;
}

export function copyOf(ctx: Extra): [typeof ctx.mcpReq.signal, NonNullable<typeof ctx.http>['authInfo']] {
  return [ctx.mcpReq.signal, ctx.http?.authInfo];
}

const agentOf = (headers?: Record<string, string | string[] | undefined>) => headers?.['user-agent'];
export const callerOf = (ctx: Extra) => agentOf(ctx.http?.req && Object.fromEntries(ctx.http.req.headers));
