// The built-in functions that change nothing and do not depend on when they run.
import { words } from '../collections';

/** Names that no client of a database or a web API would give a method. */
export const TEXT_AND_LIST_METHODS = words(`
  charAt concat endsWith every findIndex findLast flat flatMap forEach hasOwnProperty includes indexOf lastIndexOf
  localeCompare map padEnd padStart reduce repeat replaceAll slice some split startsWith substring toFixed toISOString
  toLowerCase toSorted toString toUpperCase trim trimEnd trimStart`);

export const PURE_METHODS = new Set([
  ...TEXT_AND_LIST_METHODS,
  ...words('at bind entries filter find get has join keys match replace test values'),
]);

/** Methods that change a built-in collection. */
export const MUTATORS = words('add clear delete fill pop push reverse set shift sort splice unshift');

const PURE_GLOBAL =
  /^(Array|Boolean|Date|Error|Math|Number|RegExp|String|Symbol|(Weak)?(Map|Set))(\.|$)|^Object\.(keys|values|entries|fromEntries|freeze|hasOwn|create|prototype)|^(JSON\.stringify|parseInt|parseFloat|isNaN|encodeURIComponent|structuredClone|process\.cwd|process\.env\.|process\.argv\.|Promise\.(all|resolve))/;

export const isPureGlobal = (name: string | undefined): boolean => PURE_GLOBAL.test(name ?? '');

export const isPureModule = (module: string): boolean => /^(node:)?(path|url|os)$|^zod-to-json-schema$/.test(module);
