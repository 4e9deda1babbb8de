export async function listFolders(): Promise<string> {
  const { roots } = await Reflect.get(globalThis, 'mcp').server.listRoots();
  return JSON.stringify(roots);
}
