export { V1_PACKAGE as V1 } from '../sdk/specifier';

export const SERVER = '@modelcontextprotocol/server';
export const CORE = '@modelcontextprotocol/core';

export interface V2Package {
  /** The oldest release that has everything the migrated code uses. */
  minimum: string;
  peers: string[];
  dependsOnZod: boolean;
}

export const V2_PACKAGES: ReadonlyMap<string, V2Package> = new Map([
  ['@modelcontextprotocol/client', { minimum: '2.6.0', peers: [], dependsOnZod: true }],
  [CORE, { minimum: '2.6.0', peers: [], dependsOnZod: true }],
  ['@modelcontextprotocol/express', { minimum: '2.0.2', peers: [SERVER, 'express'], dependsOnZod: false }],
  ['@modelcontextprotocol/node', { minimum: '2.1.2', peers: [SERVER], dependsOnZod: false }],
  [SERVER, { minimum: '2.6.0', peers: [], dependsOnZod: true }],
  ['@modelcontextprotocol/server-legacy', { minimum: '2.5.0', peers: [], dependsOnZod: true }],
]);

export const MINIMUM_NODE = 20;
/** Each of these brings the types of Node's own modules. */
export const NODE_TYPES = ['@types/node', '@types/bun', 'bun-types'];
export const MINIMUM_ZOD_4 = '4.2.0';
/** The adapter for zod 3 needs these two. */
export const MINIMUM_ZOD_3 = '3.25.76';
export const MINIMUM_ZOD_TO_JSON_SCHEMA = '3.25.1';

/** v1's own dependencies: from which v1 release on, a fresh install gives at least which version. Oldest first. */
export const BROUGHT_BY_V1: ReadonlyMap<string, Record<string, string>> = new Map(
  Object.entries<Record<string, string>>({
    '@hono/node-server': { '1.25.0': '1.19.9', '1.30.0': '2.0.5' },
    ajv: { '1.11.4': '8.17.1', '1.12.0': '6.12.6', '1.21.0': '8.17.1' },
    'ajv-formats': { '1.21.0': '3.0.1' },
    'content-type': { '0.4.0': '1.0.5' },
    cors: { '1.6.0': '2.8.5' },
    'cross-spawn': { '1.8.0': '7.0.5' },
    eventsource: { '1.4.0': '3.0.2' },
    'eventsource-parser': { '1.13.3': '3.0.0' },
    express: { '1.6.0': '5.2.1' },
    'express-rate-limit': { '1.6.0': '7.5.0', '1.26.0': '8.2.1' },
    hono: { '1.26.0': '4.11.4' },
    jose: { '1.24.0': '6.1.3' },
    'json-schema-typed': { '1.25.0': '8.0.2' },
    'pkce-challenge': { '1.6.0': '4.1.0', '1.9.0': '5.0.0' },
    'raw-body': { '0.4.0': '3.0.0' },
    zod: { '0.4.0': MINIMUM_ZOD_3, '1.23.0': MINIMUM_ZOD_4 },
    'zod-to-json-schema': { '1.3.0': MINIMUM_ZOD_TO_JSON_SCHEMA },
  }),
);
