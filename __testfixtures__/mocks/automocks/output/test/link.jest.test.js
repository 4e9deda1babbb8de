jest.mock('@modelcontextprotocol/client', () => ({
  ...jest.requireActual('@modelcontextprotocol/client'),
  Client: jest.createMockFromModule('@modelcontextprotocol/client').Client,
}));
