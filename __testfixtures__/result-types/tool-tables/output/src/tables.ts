import type { Tool } from '@modelcontextprotocol/server';

export const PLAIN = [
  { name: 'open', inputSchema: { type: 'object', properties: { door: { type: 'string' } }, required: ['door'] } },
  { name: 'dim', inputSchema: { type: 'object', properties: { level: { type: 'number' } } } },
] as Tool[];

export const WITH_CODE = [
  { name: 'lock', inputSchema: { type: 'object', properties: { door: { type: 'string' } } }, run: () => 'Locked' },
  { name: 'heat', inputSchema: { type: 'object', properties: { degrees: { type: 'number' } } }, run: () => 'Warm' },
];

export const SINGLE = { name: 'ring', inputSchema: { type: 'object', properties: {} } };

export const FROZEN = [{ name: 'arm', inputSchema: { type: 'object', required: ['code'] } }] as const;

const ROOMS = ['hall', 'attic'] as const;

export const TYPED: Tool[] = [
  { name: 'air', inputSchema: { type: 'object', properties: { room: { type: 'string', enum: ROOMS } } } as unknown as Tool['inputSchema'] },
  { name: 'mop', inputSchema: { type: 'object', properties: { room: { type: 'string', enum: [...ROOMS] } } } },
];

const SIZE = { anyOf: [{ type: 'number', minimum: 0 }, { type: 'string', pattern: 'm$' }] };
const NAME = { type: 'string' };

export const SHARING: Tool[] = [
  { name: 'measure', inputSchema: { type: 'object', properties: { size: SIZE } } as unknown as Tool['inputSchema'] },
  { name: 'label', inputSchema: { type: 'object', properties: { name: NAME } } },
];

export function describe(inputSchema: { type: 'object'; properties: Record<string, object> }): Tool {
  return { name: 'custom', inputSchema: inputSchema as Tool['inputSchema'] };
}

export const DEFAULTS: Tool[] = [
  { name: 'find', inputSchema: { type: 'object', properties: { query: { type: 'string', default: undefined } } } as unknown as Tool['inputSchema'] },
  { name: 'move', inputSchema: { type: 'object', properties: { room: { type: 'string', default: process.env.ROOM } } } as Tool['inputSchema'] },
];
