import { z } from 'zod';

const reply = (text: string) => ({ content: [{ type: 'text' as const, text }] });

const Lookup = z.object({ isbn: z.string() });
const Renewal = z.object({ loan: z.number() });

export const lookUp = {
  name: 'look_up',
  schema: Lookup,
  shape: Lookup.shape,
  run: async ({ isbn }: z.infer<typeof Lookup>) => reply(isbn),
};

export const renew = {
  name: 'renew',
  schema: Renewal,
  shape: Renewal.shape,
  run: ({ loan }: z.infer<typeof Renewal>) => reply(`Renewed ${loan}`),
};

export default { lookUp, renew };
