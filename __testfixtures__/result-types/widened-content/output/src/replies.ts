export const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export function picture(data: string) {
  const content = [];
  content.push({ type: 'image' as const, data, mimeType: 'image/png' });
  return { content };
}

// Never returned to a client.
export const field = { type: 'text', label: 'Name' };
