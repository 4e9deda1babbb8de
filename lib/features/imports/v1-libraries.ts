// A library built on v1 calls `.tool()` on the server it is given, or hands out a v1 server. v2 objects do not fit it.
import { gte, major } from 'semver';
import type { LibraryRaise } from '../../manifest/needs';
import type { Package } from '../../manifest/packages';
import { needsV1, siblingOf, versionInUse } from '../../manifest/versions';
import { fact, factByFile, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { libraryCalls } from '../../mcp/calls-to';
import { isOfLibrary } from '../../mcp/flow/model';
import { observe, type Observation } from '../../rules/observation';
import { KNOWN_LIBRARIES, type KnownLibrary } from '../../sdk/known-libraries';
import { moduleReferencesOf } from '../../sdk/module-references';
import { packageNameOf, parseSpecifier } from '../../sdk/specifier';
import { closest, isClass, returnedBy, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import { fileOf, type SourceFile } from '../../source/source-file';
import { libraryRegistrations, mayUseContext } from '../registration';
import { V1_LIBRARY } from './rules';

/** A place where a server or a client may pass between the project and a library. */
interface HandOver {
  node: Node;
  /** Absent where no such object was seen. */
  how?: 'object' | 'factory' | 'callback';
  module: string;
  name: string;
  pkg?: Package;
  known?: KnownLibrary;
}

const importsV1 = (file: SourceFile): boolean =>
  moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier)?.isV1);

const libraryCallsIn = factByFile(libraryCalls, call => call);

function handOversIn(analysis: Analysis, file: SourceFile): HandOver[] {
  const { flow, project } = analysis;
  const { packages } = project;
  const pkg = packages.ownerOf(file.path);
  const isSdkObject = (node: Node): boolean => flow.is(node, 'mcpServer', 'server', 'client');
  const withFields = (node: Node): Node[] =>
    node.type === 'ObjectExpression'
      ? node.properties.flatMap(each => (each.type === 'ObjectProperty' ? withFields(each.value) : each))
      : [node];
  const howGiven = (given: Node[]): HandOver['how'] => {
    if (given.some(isSdkObject)) return 'object';
    const functions = given.flatMap(node => (node.type === 'ObjectMethod' ? [node] : flow.functionsOf(node)));
    if (functions.some(({ params: [first] }) => first && isSdkObject(first))) return 'callback';
    return functions.flatMap(returnedBy).some(isSdkObject) ? 'factory' : undefined;
  };
  const handOvers = (node: Node, receiver: Node, given: Node[]): HandOver[] =>
    flow
      .knownValuesOf(receiver)
      .filter(isOfLibrary)
      .flatMap(value => {
        const name = packageNameOf(value.module.replace(/^npm:/, ''));
        if (name === undefined || (pkg && siblingOf(packages, pkg, name))) return [];
        const exported = value.kind === 'import' ? (value.name.split('.').at(-1) ?? '') : '';
        const known = KNOWN_LIBRARIES.find(each => each.packages.test(name) && each.exports.includes(exported));
        const how = howGiven(given.flatMap(withFields));
        return how || known ? [{ node, how, module: value.module, name, pkg, known }] : [];
      });

  const calls = libraryCallsIn(analysis, file);
  const inherited = file.find('ClassProperty').flatMap(field => {
    const base = closest(field, isClass)?.superClass;
    return base && field.value && withFields(field.value).some(isSdkObject)
      ? handOvers(field, base, [field.value])
      : [];
  });
  return [...calls.flatMap(call => handOvers(call, call.callee, call.arguments)), ...inherited];
}

/** Where neither the table nor an installed or locked release says, the library's name has to. */
function fitOf(analysis: Analysis, handOver: HandOver): 'v1' | 'v2' | 'once-raised' {
  const [{ project }, { pkg, name, module, how, known }] = [analysis, handOver];
  if (!known) {
    const isOnV1 = (pkg && needsV1(project.packages, pkg, name)) ?? /mcp|modelcontextprotocol/i.test(module);
    return isOnV1 ? 'v1' : 'v2';
  }
  const { since, needsFactory, isDropIn } = known;
  const version = pkg && versionInUse(project.packages, pkg, name);
  if (!since || !version || (needsFactory && how !== 'factory')) return 'v1';
  if (gte(version, since)) return 'v2';
  const canRaise = known.registers ? onlyRegisters(analysis, handOver) : isDropIn && major(version) === major(since);
  return canRaise && project.isWhole ? 'once-raised' : 'v1';
}

const allHandOvers = fact(analysis => analysis.files.flatMap(file => handOversIn(analysis, file)));

/** Whether all that the package does with the library means the same in its next major, and its zod will do. */
function onlyRegisters(analysis: Analysis, { pkg, name, known }: HandOver): boolean {
  const [zod, needed] = [pkg && versionInUse(analysis.project.packages, pkg, 'zod'), known?.peers?.zod];
  if (zod && needed && major(zod) < major(needed)) return false;
  return allHandOvers(analysis)
    .filter(other => other.pkg === pkg && other.name === name)
    .every(({ node }) => {
      const registration = libraryRegistrations(analysis).find(({ call }) => call === node);
      return registration && !mayUseContext(analysis, registration);
    });
}

export const v1LibraryUses = fact((analysis): Observation[] => {
  const { files, project } = analysis;
  const onV1 = new Set(files.filter(importsV1).map(({ path }) => project.packages.ownerOf(path)));
  return runtimeFiles(analysis)
    .filter(({ path }) => onV1.has(project.packages.ownerOf(path)))
    .flatMap(file => handOversIn(analysis, file))
    .filter(handOver => fitOf(analysis, handOver) === 'v1')
    .map(({ node, module, how, known }) => {
      const obstacle = `${oneLine(module)} ${how === 'callback' ? 'makes' : 'takes'} v1 objects, so this code stays on v1.`;
      return observe(V1_LIBRARY, node, known ? `${obstacle} ${known.advice}` : obstacle);
    });
});

/** The libraries that migrated code calls, and that take v2 from a release that a run may move to. */
export function librariesToRaise(analysis: Analysis): LibraryRaise[] {
  const mentionsRaisable = ({ text }: SourceFile): boolean =>
    KNOWN_LIBRARIES.some(
      ({ isDropIn, registers, exports }) => (isDropIn ?? registers) && exports.some(name => text.includes(name)),
    );
  return runtimeFiles(analysis)
    .filter(mentionsRaisable)
    .flatMap(file => handOversIn(analysis, file))
    .flatMap(handOver => {
      const { node, pkg, name, known } = handOver;
      const isDue = analysis.project.canEdit(fileOf(node).path) && fitOf(analysis, handOver) === 'once-raised';
      return isDue && pkg && known?.since
        ? [{ pkg, name, family: known.packages, minimum: known.since, peers: known.peers }]
        : [];
    });
}
