// The methods of the language's own values.
import { words } from '../collections';

/** These give a string, a number or a boolean. */
export const GIVES_PRIMITIVE = words(`
  charAt charCodeAt endsWith every findIndex getTime has hasOwnProperty includes indexOf join lastIndexOf localeCompare
  normalize padEnd padStart repeat replace replaceAll some startsWith substr substring test toFixed toISOString
  toLocaleString toLowerCase toString toUpperCase trim trimEnd trimStart`);

/** These give a new list or string. */
export const GIVES_COPY = words('concat filter flat flatMap map match slice split toReversed toSorted');

/** These change nothing, provided that their receiver is one of the language's own values. */
export const PURE_METHODS = new Set([
  ...GIVES_PRIMITIVE,
  ...GIVES_COPY,
  ...words(
    'at catch decode encode entries exec finally find findLast forEach get getAll keys matchAll reduce then values',
  ),
]);

/** The pure methods that a client of a database or a web API may have too, with another meaning. */
export const AMBIGUOUS_METHODS = words(
  'at decode encode entries exec filter find get getAll has join keys match normalize replace test values',
);

/** Methods that change a built-in collection. */
export const MUTATORS = words('add append clear delete fill pop push reverse set shift sort splice unshift');
