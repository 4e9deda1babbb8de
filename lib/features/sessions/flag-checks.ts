import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { doesOnlyLog } from '../../mcp/logging';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { waysToCreation } from '../../mcp/serving/initialize-tests';
import { requestedIds } from '../../mcp/serving/session-ids';
import { isSession } from '../../mcp/serving/session-tests';
import { contains, evaluatedIn, unwrap, type Node } from '../../source/ast';
import { bindingOf, initializerOf, type Binding } from '../../source/bindings';
import { answersRequest } from './session-checks';
import type { Branch } from './ways';

/** The checks after the two ways have joined again, which go by a variable that tells which way the request came. */
export function checksByFlag(analysis: Analysis, site: HttpSite, branches: Branch[], partings: Branch[]): Node[] {
  const { flow } = analysis;
  const isComputedOnOpening = (write: Node): boolean =>
    write.type === 'AssignmentExpression' &&
    !unwrap(write.right).type.endsWith('Literal') &&
    waysToCreation(analysis, site, write).some(way => partings.some(parting => inSameArm(parting, way, write)));
  const isFlag = ({ identifier, writes, references }: Binding, use: Node): boolean =>
    writes.some(write => partings.some(parting => contains(parting, write) && !inSameArm(parting, use, write))) &&
    !writes.some(isComputedOnOpening) &&
    !isSession(flow, identifier) &&
    !references.some(reference => requestedIds(analysis).has(reference));
  const readsFlag = ({ test }: Branch): boolean =>
    [...closure(evaluatedIn(test), part => [initializerOf(part) ?? []].flat().flatMap(evaluatedIn))].some(part => {
      const variable = bindingOf(part);
      return variable !== undefined && isFlag(variable, test);
    });
  const mayRefuse = ({ consequent, alternate }: Branch): boolean => {
    const steps = [consequent, alternate ?? []].flat().flatMap(evaluatedIn);
    const onlyConnects = steps.some(step => site.connections.some(({ call }) => call === step));
    return steps.some(answersRequest) || (!onlyConnects && !doesOnlyLog(flow, steps));
  };
  return branches.filter(branch => readsFlag(branch) && mayRefuse(branch));
}

const inSameArm = ({ consequent, alternate }: Branch, a: Node, b: Node): boolean =>
  [consequent, alternate].some(arm => arm && contains(arm, a) && contains(arm, b));
