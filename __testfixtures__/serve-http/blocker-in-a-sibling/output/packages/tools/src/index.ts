export async function listFolders(): Promise<string> {
  // TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  const { roots } = await Reflect.get(globalThis, 'mcp').server.listRoots();
  return JSON.stringify(roots);
}
