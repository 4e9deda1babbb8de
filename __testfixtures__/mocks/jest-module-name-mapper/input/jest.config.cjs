module.exports = {
  preset: 'ts-jest',
  moduleNameMapper: {
    '^@modelcontextprotocol/sdk/server/stdio\\.js$': '<rootDir>/test/fake-stdio.ts',
    '^(.+)/version\\.js$': '$1/version.ts',
  },
};
