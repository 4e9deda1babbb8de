// The built-in functions that change nothing and do not depend on when they run.
import { words } from '../collections';

export const PURE_METHODS = words(`
  at bind charAt concat endsWith entries every filter find findIndex findLast flat flatMap forEach get has
  hasOwnProperty includes indexOf join keys lastIndexOf localeCompare map match padEnd padStart reduce repeat replace
  replaceAll slice some split startsWith substring test toFixed toISOString toLowerCase toSorted toString toUpperCase
  trim trimEnd trimStart values`);

/** Methods that change a built-in collection. */
export const MUTATORS = words('add clear delete fill pop push reverse set shift sort splice unshift');

const PURE_GLOBAL =
  /^(Array|Boolean|Date|Error|Math|Number|RegExp|String|Symbol|(Weak)?(Map|Set))(\.|$)|^Object\.(keys|values|entries|fromEntries|freeze|hasOwn|create|prototype)|^(JSON\.stringify|parseInt|parseFloat|isNaN|encodeURIComponent|structuredClone|process\.cwd|process\.env\.|process\.argv\.|Promise\.(all|resolve))/;

export const isPureGlobal = (name: string | undefined): boolean => PURE_GLOBAL.test(name ?? '');

export const isPureModule = (module: string): boolean => /^(node:)?(path|url|os)$|^zod-to-json-schema$/.test(module);
