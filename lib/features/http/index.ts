export { statementFor } from './plain-route';
export { transform as serveHttp } from './transform';
export { EDITED_HELPER } from './rules';
