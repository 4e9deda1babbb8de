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
