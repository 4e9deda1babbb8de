export async function buildReport() {
  return { content: [{ type: 'text' as const, text: 'Sales are up' }] };
}
