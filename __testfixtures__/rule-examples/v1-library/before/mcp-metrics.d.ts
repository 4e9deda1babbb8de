declare module 'mcp-metrics' {
  export function instrument(server: { server: { onerror?: (error: Error) => void } }): void;
}
