// A test that reads a shape back from a double of `registerTool` now finds a zod object there.
import { groupBy } from '../../collections';
import { fact, isInTest, packageOf, type Analysis } from '../../mcp/analysis';
import { keyOf, memberOn, type Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { expectedConfigFields, recordedConfigReads } from '../mocks';
import { mayBeMissing } from './presence';
import { isShape } from './shapes';
import { allPlaces } from './sites';

const placesByPackage = fact(analysis =>
  groupBy(
    allPlaces(analysis).filter(({ node, site }) => !site.isUpdate && !isInTest(analysis, node)),
    ({ node }) => packageOf(analysis, node),
  ),
);

/** Runs in the pass that wraps the shapes, since nothing shows afterwards that they were bare. */
export function keepRecordedShapes(edit: FileEdit, analysis: Analysis): void {
  const { flow, project } = analysis;
  if (!project.isTest(edit.file.path)) return;
  const places = placesByPackage(analysis).get(project.packages.ownerOf(edit.file.path)) ?? [];
  for (const [method, ofMethod] of groupBy(places, ({ site }) => site.method)) {
    const isWrapped = (field: Node): boolean => {
      const given = ofMethod.filter(({ site }) => site.key === keyOf(field));
      return (
        given.length > 0 &&
        given.every(({ node, isConfig }) => !isConfig && isShape(flow, node) && !mayBeMissing(flow, node))
      );
    };
    for (const read of new Set(recordedConfigReads(flow, edit.file, method))) {
      const next = memberOn(read);
      if (!isWrapped(read) || (next && keyOf(next) === 'shape')) continue;
      edit.wrap(read, '', next?.type === 'MemberExpression' ? '.shape' : '?.shape');
    }
    for (const { value } of new Set(expectedConfigFields(flow, edit.file, method).filter(isWrapped))) {
      const { pad } = edit.style;
      edit.wrapValue(value, `expect.objectContaining({${pad}shape: `, `${pad}})`);
    }
  }
}
