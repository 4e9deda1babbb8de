import { completable } from '@modelcontextprotocol/server';
import { z } from 'zod';

// #region
export const town = completable(z.string().describe('Where to go'), () => ['Ely', 'York']).optional();
// #endregion
