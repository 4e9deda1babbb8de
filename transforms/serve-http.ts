import { serveHttp } from '../lib/features/http';
import { standalone } from '../lib/pipeline/standalone';

export default standalone(serveHttp);
