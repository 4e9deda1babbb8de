// v2's createMcpExpressApp refuses foreign origins when it binds to localhost. v1 checked only the Host header.
import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { literalText, propertyNamed, type Call } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

const ALLOWS_OTHER_ORIGINS = /\bcors\(|access-control-allow-origin/i;

function checksForLocalOrigin({ arguments: [argument] }: Call): boolean {
  const options = argument && definitionOf(argument);
  const host = literalText(propertyNamed(options, 'host')?.value) ?? 'localhost';
  return !propertyNamed(options, 'allowedOrigins') && /^(localhost|127\.0\.0\.1|::1)$/.test(host);
}

export function newOriginChecksIn({ flow }: Analysis, file: SourceFile): Observation[] {
  if (!ALLOWS_OTHER_ORIGINS.test(file.text)) return [];
  const obstacle = 'On localhost this app now answers 403 to every other Origin, before any CORS handling.';
  return file.calls
    .filter(call => flow.sdkName(call.callee) === 'createMcpExpressApp' && checksForLocalOrigin(call))
    .map(call => observe(CHANGED_BEHAVIOUR, call, obstacle, 'origin'));
}
