import { isDeclared, isHolder } from '../../flow/values';
import { isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { sitesOf } from '../../mcp/handlers';
import { callbackOnlyLogs } from '../../mcp/logging';
import { blocking, type Blocker } from '../../mcp/serving/blocker';
import { HANDSHAKE } from '../../mcp/serving/rules';
import { observe } from '../../rules/observation';
import { assignmentTo, closest, isClass, keyOf, type Node } from '../../source/ast';

const HANDSHAKE_METHODS = ['initialize', 'notifications/initialized'];

export function handshakeHooks(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const block = (node: Node, hook: string, servers: (Node | undefined)[]): Blocker[] =>
    blocking(analysis, observe(HANDSHAKE, node, `2026-07-28 has no handshake, so ${hook} would never run.`), servers);

  const assigned = runtimeFiles(analysis)
    .flatMap(file => file.members.filter(member => keyOf(member) === 'oninitialized'))
    .flatMap(member => {
      const [hook, servers] = [assignmentTo(member), flow.sdkValuesOf(member.object, 'server')];
      // Nothing but the SDK's server has a hook of this name, so one that the flow cannot trace counts too.
      const isServer =
        servers.length > 0 || flow.knownValuesOf(member.object).every(value => !isHolder(value) || isDeclared(value));
      const works = hook && isServer && !callbackOnlyLogs(flow, hook.right);
      return works ? block(hook, 'oninitialized', sitesOf(servers)) : [];
    });
  const declared = runtimeFiles(analysis)
    .flatMap(file => file.find('ClassProperty', 'ClassMethod').filter(member => keyOf(member) === 'oninitialized'))
    .flatMap(member => {
      const hook = member.type === 'ClassProperty' ? member.value : member;
      const owner = closest(member, isClass);
      const works = hook && owner?.superClass && !callbackOnlyLogs(flow, hook);
      return works ? block(member, 'oninitialized', [owner]) : [];
    });
  const handlers = analysis.handlers.flatMap(({ method = '', node, callback, servers }) => {
    if (!HANDSHAKE_METHODS.includes(method) || !callback || isInTest(analysis, node)) return [];
    return callbackOnlyLogs(flow, callback) ? [] : block(node, `this ${method} handler`, servers);
  });
  return [...assigned, ...declared, ...handlers];
}
