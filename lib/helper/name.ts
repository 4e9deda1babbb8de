export const HELPER_NAME = 'mcp-compat';

/** Takes a path as well as a specifier. */
export const isHelperSpecifier = (specifier: string): boolean => /\/mcp-compat(\.[cm]?[jt]s)?$/.test(specifier);
