export const say = (text: string) => ({ content: [{ type: 'text', text }] });

export function picture(data: string) {
  const content = [];
  content.push({ type: 'image', data, mimeType: 'image/png' });
  return { content };
}

// Never returned to a client.
export const field = { type: 'text', label: 'Name' };
