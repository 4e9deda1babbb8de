import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'errors',
  purpose: 'Error checks follow the split into ProtocolError, SdkError and SdkHttpError',
  rules: ['error-class'],
  passes: [],
};

export default standalone(transform);
