export const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;

export const COMPONENT = /\.(vue|svelte|astro)$/;

export const isCode = (file: string): boolean => SOURCE.test(file) || COMPONENT.test(file);

/** What belongs to git or a package manager. It is neither read nor reported. */
export const NOT_THE_PROJECT = new Set([
  '.git',
  '.pnp.cjs',
  '.pnp.js',
  '.pnp.loader.mjs',
  '.pnpm-store',
  '.yarn',
  'node_modules',
]);

/** These names mean build output only directly under a package's root. */
export const BUILD_OUTPUT = new Set([
  '.next',
  '.nuxt',
  '.output',
  '.svelte-kit',
  '.turbo',
  '.vercel',
  '.wrangler',
  'build',
  'coverage',
  'dist',
  'out',
]);
