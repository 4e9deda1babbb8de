// Code behind an `isMcpError` test that can deal only with a ProtocolError.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isOnlyLogged } from '../../mcp/logging';
import { observe, type Observation } from '../../rules/observation';
import {
  annotationOf,
  descendantsOf,
  enclosingFunction,
  isCall,
  parametersOf,
  parentOf,
  returnedBy,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { kindOfCode, matchedAgainst } from './codes';
import { guardedBy, readOf, usesOf } from './guards';
import { ERROR_CLASS } from './rules';

/** Whether a function tests its parameter for both classes, as the `isMcpError` that the passes write does. */
function takesBothKinds(flow: Flow, fn: Node): boolean {
  const tested = descendantsOf(fn).map(node =>
    node.type === 'BinaryExpression' ? flow.sdkName(node.right) : undefined,
  );
  return tested.includes('SdkError') && tested.includes('ProtocolError');
}

/** Behind such a test the code may be a string, and the error may be an SdkError. */
export function widenedErrors({ flow }: Analysis, file: SourceFile): Observation[] {
  const calls = file
    .find('FunctionDeclaration')
    .filter(fn => fn.id?.name.startsWith('isMcp') && takesBothKinds(flow, fn))
    .flatMap(fn => flow.callersOf(fn));
  // The project's own type guard may only pass the answer on.
  const tests = closure(calls, call => {
    const guard = enclosingFunction(call);
    return guard && returnedBy(guard).includes(call) ? flow.callersOf(guard) : [];
  });
  const uses = [...tests]
    .filter(isCall)
    .flatMap(test => (test.arguments[0] ? usesOf(unwrap(test.arguments[0]), guardedBy(test)) : []));
  return uses.flatMap((use): Observation[] => {
    const read = readOf(use, 'code');
    if (read && !isHarmlessCodeUse(flow, read)) {
      return [
        observe(
          ERROR_CLASS,
          read,
          'This code is a string after a timeout or a closed connection, where v1 had -32001 or -32000.',
        ),
      ];
    }
    return isPassedAsProtocolError(flow, use)
      ? [observe(ERROR_CLASS, use, 'This may be an SdkError, and the function takes only a ProtocolError.')]
      : [];
  });
}

function isHarmlessCodeUse(flow: Flow, read: Node): boolean {
  const matched = matchedAgainst(read);
  if (matched.length > 0) return matched.every(code => kindOfCode(flow, code) !== undefined);
  return userOf(read)?.type === 'TemplateLiteral' || isOnlyLogged(flow, read);
}

function isPassedAsProtocolError(flow: Flow, error: Node): boolean {
  const call = parentOf(error);
  if (!isCall(call)) return false;
  const position = call.arguments.findIndex(argument => argument === error);
  return flow.calleesOf(call).some(fn => {
    const type = annotationOf(parametersOf(fn)[position] ?? fn.body);
    return type?.type === 'TSTypeReference' && flow.sdkName(type.typeName) === 'ProtocolError';
  });
}
