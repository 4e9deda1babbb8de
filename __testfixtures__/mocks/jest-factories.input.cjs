jest.mock('@modelcontextprotocol/sdk/server/index.js', () => {
  const setRequestHandler = jest.fn();
  return { Server: jest.fn(() => ({ setRequestHandler })) };
});
jest.mock('@modelcontextprotocol/sdk/server/mcp.js', () => {
  class McpServer {}
  return { McpServer };
});
jest.mock('@modelcontextprotocol/sdk/types.js', () => ({
  McpError: class extends Error {},
  CallToolResultSchema: {},
}));

const { ErrorCode } = jest.requireActual('@modelcontextprotocol/sdk/types.js');

test('has its own mock', () => {
  jest.doMock('@modelcontextprotocol/sdk/server/sse.js', () => ({ SSEServerTransport: jest.fn() }));
  jest.dontMock('@modelcontextprotocol/sdk/server/sse.js');
  expect(ErrorCode.ParseError).toBe(-32700);
});
