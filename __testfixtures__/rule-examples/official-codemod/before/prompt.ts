import { completable } from '@modelcontextprotocol/sdk/server/completable.js';
import { z } from 'zod';

// #region
export const town = completable(z.string().optional().describe('Where to go'), () => ['Ely', 'York']);
// #endregion
