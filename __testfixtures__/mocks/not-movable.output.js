import { vi } from 'vitest';
import { fakeClientModule } from './fakes.js';

// TODO(mcp-v2/test-double): The code now imports @modelcontextprotocol/client, and this mock could not be moved there.
// Give the mock the v2 name and arguments, and update what the test expects of it.
vi.mock('@modelcontextprotocol/sdk/client/index.js', fakeClientModule);
