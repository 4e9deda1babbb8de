import { describe, expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { DEFAULT_MANIFEST, readTree } from './fixture-list';
import { makeTree } from './project-tree';
import { SDK_CHANGES } from './sdk-changes';

const V1_EXPORTS = {
  'client/auth': 'auth UnauthorizedError',
  'client/index': 'Client',
  'client/sse': 'SseError',
  'client/stdio': 'StdioClientTransport',
  'client/streamableHttp': 'StreamableHTTPClientTransport StreamableHTTPError',
  'client/websocket': 'WebSocketClientTransport',
  inMemory: 'InMemoryTransport',
  'server/auth/errors': 'InvalidGrantError',
  'server/auth/middleware/bearerAuth': 'requireBearerAuth',
  'server/auth/router': 'mcpAuthRouter',
  'server/completable': 'completable',
  'server/express': 'createMcpExpressApp',
  'server/mcp': 'McpServer',
  'server/sse': 'SSEServerTransport',
  'server/stdio': 'StdioServerTransport',
  'server/zod-json-schema-compat': 'toJsonSchemaCompat',
  types: `McpError ErrorCode isJSONRPCResponse ResultSchema CallToolResultSchema ListToolsRequestSchema
    ListToolsResultSchema LoggingMessageNotificationSchema ToolListChangedNotificationSchema`,
};

const VARIABLES = {
  server: 'new McpServer(about)',
  client: 'new Client(about)',
  transport: 'new StreamableHTTPClientTransport(new URL(process.env.URL))',
  about: "{ name: 'row', version: '1.0.0' }",
};

const mentions = (code: string, name: string): boolean => new RegExp(`(?<![.\\w])${name}\\b`).test(code);

/** The code with the declarations and imports that it needs. */
function moduleOf(code: string): string {
  let body = code;
  for (const [name, value] of Object.entries(VARIABLES)) {
    if (mentions(body, name)) body = `const ${name} = ${value};\n${body}`;
  }
  const imports = Object.entries(V1_EXPORTS).flatMap(([module, names]) => {
    const used = names.split(/\s+/).filter(name => mentions(body, name));
    return used.length > 0 ? [`import { ${used.join(', ')} } from '@modelcontextprotocol/sdk/${module}.js';`] : [];
  });
  return [...imports, ...(mentions(body, 'z') ? ["import { z } from 'zod';"] : []), '', body, ''].join('\n');
}

describe.for(Object.entries(SDK_CHANGES))('%s', ([, rows]) => {
  test.for(rows.map(row => [row.change, row] as const))('%s', async ([, row]) => {
    const source = moduleOf(row.code);
    expect(source, 'a row has to use the SDK').toContain('@modelcontextprotocol/sdk');
    const root = makeTree({ 'package.json': DEFAULT_MANIFEST, 'index.js': source });
    const { failures, findings } = await migrate({ ...row.options, path: root });
    const result = readTree(root)['index.js'];
    const todoRules = new Set(findings.flatMap(({ level, rule }) => (level === 'todo' ? [rule] : [])));
    const said = (rule: string): string => findings.flatMap(each => (each.rule === rule ? [each.obstacle] : [])).join();

    expect(failures).toEqual([]);
    expect([...todoRules]).toEqual('marked' in row ? [row.marked] : []);
    if ('rewritten' in row) expect(result).toContain(row.rewritten);
    else if ('unaffected' in row) expect(result).toContain(row.code);
    else expect(said('marked' in row ? row.marked : row.note)).toContain(row.saying);
  });
});
