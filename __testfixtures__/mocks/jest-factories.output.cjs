jest.mock('@modelcontextprotocol/server', () => {
  const setRequestHandler = jest.fn();
  return {
    ...jest.requireActual('@modelcontextprotocol/server'),
    Server: jest.fn(() => ({ setRequestHandler })),
    ...(() => {
      class McpServer {}
      return { McpServer };
    })(),
    ProtocolError: class extends Error {},
    // TODO(mcp-v2/test-double): CallToolResultSchema now comes from @modelcontextprotocol/core, so this stands in for nothing.
    // Give the mock the v2 name and arguments, and update what the test expects of it.
    CallToolResultSchema: {},
  };
});

const { ProtocolErrorCode: ErrorCode } = jest.requireActual('@modelcontextprotocol/server');

test('has its own mock', () => {
  jest.doMock('@modelcontextprotocol/server-legacy/sse', () => ({ SSEServerTransport: jest.fn() }));
  jest.dontMock('@modelcontextprotocol/server-legacy/sse');
  expect(ErrorCode.ParseError).toBe(-32700);
});
