import { auth } from '../lib/features/auth';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(auth);
