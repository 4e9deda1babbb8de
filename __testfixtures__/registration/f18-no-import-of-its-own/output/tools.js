export function addTools({ target }) {
  target.registerTool('ping', { description: 'Answers' }, async () => ({ content: [] }));
}
