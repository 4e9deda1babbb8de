import { resultTypes } from '../lib/features/result-types';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(resultTypes);
