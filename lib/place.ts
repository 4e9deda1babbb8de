export interface Place {
  file: string;
  line?: number;
}

/** A file that was left as it is. A failure makes the exit status 1; a skip does not. */
export interface LeftAlone extends Place {
  reason: string;
}

/** By code unit, so that the order is the same in every locale. */
export const byPlace = (a: Place, b: Place): number =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1;
