export function addTools({ target }) {
  target.tool('ping', 'Answers', async () => ({ content: [] }));
}
