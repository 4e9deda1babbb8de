// What is known of libraries that work with a v1 server or client. docs/libraries.md says how each row was checked.

export interface KnownLibrary {
  packages: RegExp;
  /** The exports that are given such an object, or make one. */
  exports: string[];
  /** The first release that is known to take v2. Absent where none does. */
  since?: string;
  /** From then on it takes a function that makes a v2 server. Given the server itself, it still expects v1. */
  needsFactory?: true;
  /** Code that calls it can stay as it is within that major, so a run raises the version. */
  isDropIn?: true;
  /** The server's method that each export calls, with the arguments after the server. A run may raise its major. */
  registers?: Record<string, string>;
  /** What the release `since` needs beside it, from which version on. */
  peers?: Record<string, string>;
  advice: string;
}

export const KNOWN_LIBRARIES: KnownLibrary[] = [
  {
    // Older releases find no `tool` method on a v2 server, and return it without tracing it.
    packages: /^@sentry\//,
    exports: ['wrapMcpServerWithSentry'],
    since: '10.48.0',
    isDropIn: true,
    advice: 'Sentry 10.48.0 takes v2 with the same call.',
  },
  {
    packages: /^@modelcontextprotocol\/ext-apps$/,
    exports: ['registerAppTool', 'registerAppResource'],
    since: '2.0.0',
    registers: { registerAppTool: 'registerTool', registerAppResource: 'registerResource' },
    peers: { '@modelcontextprotocol/client': '2.6.0', '@modelcontextprotocol/core': '2.6.0', zod: '4.2.0' },
    advice: "ext-apps 2.0.0 takes v2, needs zod 4.2, and gives callbacks v2's context.",
  },
  {
    packages: /^agents$/,
    exports: ['createMcpHandler', 'experimental_createMcpHandler'],
    since: '0.20.1',
    needsFactory: true,
    advice: 'From agents 0.20.1, createMcpHandler of agents/mcp/server takes a function that makes a v2 server.',
  },
  {
    packages: /^agents$/,
    exports: ['McpAgent'],
    advice:
      'McpAgent is frozen on v1. From agents 0.20.1, createMcpHandler of agents/mcp/server takes v2, without sessions.',
  },
  {
    packages: /^mcp-handler$/,
    exports: ['createMcpHandler'],
    since: '2.0.0',
    advice: 'mcp-handler 2.0.0 takes v2 and drops SSE. By 2.4.0 it has no route options.',
  },
  {
    packages: /^@langchain\/mcp-adapters$/,
    exports: ['loadMcpTools'],
    since: '2.0.3',
    advice: '@langchain/mcp-adapters 2.0.3 takes v2, and needs @langchain/core 1.2.6.',
  },
  {
    packages: /^@google\/genai$/,
    exports: ['mcpToTool'],
    advice: '@google/genai 3.12.0 still takes v1.',
  },
  {
    packages: /^mcpcat$/,
    exports: ['track'],
    advice: 'mcpcat 0.1.17 still takes v1.',
  },
];
