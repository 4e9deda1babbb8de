export { statementFor } from './plain-route';
export { transform as serveHttp } from './transform';
