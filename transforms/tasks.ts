import { tasks } from '../lib/features/tasks';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(tasks);
