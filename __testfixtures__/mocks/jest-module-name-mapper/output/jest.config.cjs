module.exports = {
  preset: 'ts-jest',
  moduleNameMapper: {
    // TODO(mcp-v2/test-double): This maps a v1 module, which the code no longer imports.
    // Give the mock the v2 name and arguments, and update what the test expects of it.
    '^@modelcontextprotocol/sdk/server/stdio\\.js$': '<rootDir>/test/fake-stdio.ts',
    '^(.+)/version\\.js$': '$1/version.ts',
    '^(.+)/mcp-compat\\.js$': '$1/mcp-compat.ts',
  },
};
