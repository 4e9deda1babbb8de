import { vi } from 'vitest';
import { fakeClientModule } from './fakes.js';

vi.mock('@modelcontextprotocol/sdk/client/index.js', fakeClientModule);
