import { registration } from '../lib/features/registration';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(registration);
