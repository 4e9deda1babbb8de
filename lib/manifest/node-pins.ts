import { posix } from 'node:path';
import { isWithin } from '../project/paths';
import type { Edits } from './edits';
import { lineAt } from './manifest';
import type { Package } from './packages';
import { BUILD_SETTINGS } from './rule';
import { MINIMUM_NODE } from './sdk-packages';
import { DOCKERFILE, foldersAbove, settingsIn } from './settings-files';

const VERSION = String.raw`(?<version>v?\d+(?:\.[\dx]+)*|lts/[a-z]+)`;
const pattern = (before: string): RegExp => new RegExp(before + VERSION, 'gim');

/** A version manager reads the nearest of its files. */
const VERSION_FILES = [
  { name: /^\.nvmrc$/, pin: pattern(String.raw`^\s*`) },
  { name: /^\.node-version$/, pin: pattern(String.raw`^\s*`) },
  { name: /^\.tool-versions$/, pin: pattern(String.raw`^node(?:js)?[ \t]+`) },
];
const IMAGE = pattern(String.raw`^[ \t]*(?:FROM\b.*[ /]node(?::|js)|ARG[ \t]+NODE_(?:VERSION|MAJOR)=["']?)`);
const OLD_CODE_NAMES = /^lts\/(argon|boron|carbon|dubnium|erbium|fermium|gallium|hydrogen)$/i;

const isOld = (version: string): boolean =>
  OLD_CODE_NAMES.test(version) || parseInt(version.replace(/^v/i, '')) < MINIMUM_NODE;
const tooOld = (version: string): string => `This asks for Node ${version}, and the v2 packages need ${MINIMUM_NODE}.`;

/** Raises the version where a major is enough. Where a whole release or an image has to be chosen, a person does. */
export function raiseNodePins(edits: Edits, pkg: Package): void {
  const folders = foldersAbove(pkg);
  for (const { name, pin } of VERSION_FILES) {
    const [file] = settingsIn(folders, name);
    if (!file) continue;
    raiseMajor(edits, file);
    reportOld(edits, file, pin);
  }
  for (const file of settingsIn(folders, DOCKERFILE)) {
    // One further up may build something else.
    const isOurs = isWithin(file, pkg.directory) || edits.textOf(file).includes(posix.basename(pkg.directory));
    if (isOurs) reportOld(edits, file, IMAGE);
  }
  const path = ['volta', 'node'];
  for (const { file } of edits.packages.lineageOf(pkg)) {
    const version = edits.open(file).getString(path);
    if (version === undefined) continue;
    if (isOld(version)) edits.report(BUILD_SETTINGS, { file, path }, tooOld(version), 'node');
    break;
  }
}

function raiseMajor(edits: Edits, file: string): void {
  const text = edits.textOf(file);
  const version = text.trim();
  // Some readers of the other files take only a whole release.
  const takesMajor = file.endsWith('.nvmrc') || /^v?\d+$/.test(version);
  if (!takesMajor || /\s/.test(version) || !isOld(version)) return;
  const raised = `${version.startsWith('v') ? 'v' : ''}${MINIMUM_NODE}`;
  edits.rewrite(file, text.replace(version, raised));
  if (edits.textOf(file) === text) return;
  edits.note({ file, line: 1 }, `Node went from ${version} to ${raised}, because the v2 packages need it.`);
}

function reportOld(edits: Edits, file: string, pin: RegExp): void {
  const text = edits.textOf(file);
  for (const { 0: found, index, groups } of text.matchAll(pin)) {
    const version = groups?.version ?? '';
    const line = lineAt(text, index + found.length);
    if (isOld(version)) edits.report(BUILD_SETTINGS, { file, line }, tooOld(version), 'node');
  }
}
