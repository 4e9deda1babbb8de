jest.mock('@modelcontextprotocol/sdk/client/index.js');
