export const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export function picture(data: string) {
  const content = [];
  content.push({ type: 'image' as const, data, mimeType: 'image/png' });
  return { content };
}

export function lines(texts: string[]) {
  let content = [{ type: 'text' as const, text: 'Lines:' }];
  for (const text of texts) content = [...content, { type: 'text', text }];
  return { content };
}

// Never returned to a client.
export const field = { type: 'text', label: 'Name' };
