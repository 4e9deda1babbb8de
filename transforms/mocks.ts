import { mocks } from '../lib/features/mocks';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(mocks);
