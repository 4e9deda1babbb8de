export enum Code {
  NotFound = -32002,
}

export const CODES = { missing: -32002, busy: -32003 };
