// `handler.bind(null, store)` moves the context one parameter further on for each bound argument.
import { fact } from '../../mcp/analysis';
import type { Role } from '../../mcp/flow/values';
import { calledMember, isCall, parametersOf } from '../../source/ast';

/** Tells the flow where such handlers get their context. */
export const passContextsThroughBind = fact(({ files, flow, handlers }): void => {
  const binds = files.flatMap(file => file.methodCallsNamed('bind')).filter(call => call.arguments.length > 1);
  if (binds.length === 0) return;
  for (const bind of binds) flow.trace(bind);
  for (const { kind, callback, functions, servers, contextAt } of handlers) {
    const own = callback && kind !== 'notification' ? flow.tracesOf(callback).filter(isCall) : [];
    for (const bind of own.filter(call => binds.includes(call))) {
      const bound = bind.arguments.length - 1;
      for (const fn of flow.functionsOf(calledMember(bind)?.object).filter(each => !functions.includes(each))) {
        const last = parametersOf(fn).length - 1;
        const isKnown = contextAt !== undefined && bind.arguments.every(({ type }) => type !== 'SpreadElement');
        const position = isKnown ? bound + contextAt : Math.max(bound + 1, last);
        const roles = [...Array<Role>(position).fill('arguments'), 'context' as const];
        for (const site of servers) flow.callFromSdk(fn, roles, site);
      }
    }
  }
});
