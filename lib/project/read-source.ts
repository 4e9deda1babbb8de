import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { normalize } from '../source/line-ends';
import { Component, fileOnDisk } from './component';
import { causeOf } from './disk-error';
import { COMPONENT } from './file-kinds';
import { parentOf } from './paths';

const MAX_MEGABYTES = 5;
export const MAX_SOURCE_BYTES = MAX_MEGABYTES * 1024 * 1024;

export interface SourceText {
  /** With its BOM. When there is a problem, a best guess that is only good for searching. */
  text: string;
  /** Why the file cannot be migrated. */
  problem?: string;
}

export function readSource(path: string): SourceText {
  const file = fileOnDisk(path);
  const source = readFile(file);
  return file === path ? source : { ...source, text: new Component(file, normalize(source.text)).sourceAt(path) };
}

/** The paths under which the code of a file is read. A component has one for each scope of its scripts. */
export function sourcesIn(file: string): string[] {
  return COMPONENT.test(file) ? new Component(file, normalize(readFile(file).text)).paths : [file];
}

function readFile(file: string): SourceText {
  try {
    if (fs.statSync(file).size > MAX_SOURCE_BYTES) {
      return { text: readStart(file), problem: `It is over the limit of ${MAX_MEGABYTES} MB.` };
    }
    const text = fs.readFileSync(file, 'utf8');
    // Bad bytes decode to U+FFFD, so only a file that shows one needs a look at its bytes.
    if (!text.includes('\uFFFD')) return { text };
    const bytes = fs.readFileSync(file);
    if (isUtf8(bytes)) return { text };
    // Dropping the zero bytes makes the ASCII in UTF-16 searchable.
    return { text: bytes.toString('latin1').replaceAll('\0', ''), problem: 'It is not UTF-8.' };
  } catch (error) {
    return { text: '', problem: `It cannot be read: ${causeOf(error)}.` };
  }
}

function readStart(file: string): string {
  const descriptor = fs.openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafe(MAX_SOURCE_BYTES);
    return bytes.toString('utf8', 0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The folder counts too, because a write is a rename within it. For a file that does not exist, only the folder does. */
export function whyNotWritable(path: string): string | undefined {
  const file = fileOnDisk(path);
  try {
    if (fs.existsSync(file) && isReadOnly(file)) return 'It is read-only.';
    // On Windows the read-only flag of a folder does not protect what is in it.
    if (process.platform !== 'win32' && isReadOnly(parentOf(file))) return 'Its folder is read-only.';
    return undefined;
  } catch (error) {
    return `It cannot be written: ${causeOf(error)}.`;
  }
}

function isReadOnly(file: string): boolean {
  // root passes every access check, but the mode still says what the owner wants.
  if ((fs.statSync(file).mode & 0o222) === 0) return true;
  fs.accessSync(file, fs.constants.W_OK);
  return false;
}
