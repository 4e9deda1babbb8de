export const say = (text: string) => ({ content: [{ type: 'text', text }] });

export function picture(data: string) {
  const content = [];
  content.push({ type: 'image', data, mimeType: 'image/png' });
  return { content };
}

export function lines(texts: string[]) {
  let content = [{ type: 'text', text: 'Lines:' }];
  for (const text of texts) content = [...content, { type: 'text', text }];
  return { content };
}

// Never returned to a client.
export const field = { type: 'text', label: 'Name' };
