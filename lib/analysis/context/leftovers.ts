// What a person has to look at once the contexts that could be moved have been.
import { observe, type Observation } from '../../rules/observation';
import { keyOf, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import { textOf } from '../../source/source-file';
import { runtimeFiles, type Analysis } from '../analysis';
import { isOnlyLogged } from '../logging';
import { CONTEXT_PATHS } from '../../sdk/methods';
import { MOVED_KEYS, contextReshaping, isContext, withoutMixUp } from './contexts';
import { handOffs } from './hand-offs';

function flatReads(analysis: Analysis): Observation[] {
  return contextReshaping(analysis).doubts.map(({ node, keys }) => {
    const key = keys.find(candidate => MOVED_KEYS.has(candidate)) ?? '';
    const path = CONTEXT_PATHS.get(key)?.join('.');
    return observe('handler-context', node, `A handler's context can get here, and it has ${key} at ${path} now.`);
  });
}

function handedOn(analysis: Analysis): Observation[] {
  return handOffs(analysis)
    .filter(({ argument, values, expected }) => {
      const isHanded = withoutMixUp(argument, [...values]).some(isContext);
      return isHanded && !expected.some(isContext) && !isOnlyLogged(analysis.flow, argument);
    })
    .map(({ argument, callee }) => {
      const obstacle = `The context goes to ${oneLine(textOf(callee), 40)}, which may expect the flat v1 object.`;
      return observe('handler-context', argument, obstacle);
    });
}

function computedReads(analysis: Analysis): Observation[] {
  const holdsContext = (node: Node): boolean => withoutMixUp(node, analysis.flow.valuesOf(node)).some(isContext);
  return runtimeFiles(analysis)
    .flatMap(file => file.members)
    .filter(member => keyOf(member) === undefined && holdsContext(member.object))
    .map(member =>
      observe('handler-context', member, 'This reads the context by a computed key, and most keys moved.'),
    );
}

export const contextLeftovers = (analysis: Analysis): Observation[] =>
  [flatReads, handedOn, computedReads].flatMap(find => find(analysis));
