import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z } from 'zod';

const Weather = z.object({ content: z.array(z.object({ text: z.string() })) });
const own = { callTool: (name, args, options) => [name, args, options] };

export const viaSchema = session => session.callTool({ name: 'a' });
export const viaPlaceholder = session => session.callTool({ name: 'a' }, { timeout: 5 });
export const withOwnSchema = () =>
  new Client({ name: 'a', version: '1' }).request({ method: 'tools/call', params: { name: 'a' } }, Weather);
export const unrelated = () => own.callTool('a', undefined, { timeout: 5 });
