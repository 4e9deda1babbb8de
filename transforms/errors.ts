import { errors } from '../lib/features/errors';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(errors);
