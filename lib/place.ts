export interface Place {
  file: string;
  line?: number;
}

/** By code unit, so that the order is the same in every locale. */
export const byPlace = (a: Place, b: Place): number =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1;
