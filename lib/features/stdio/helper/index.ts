export { serveInstance } from './serve-instance';
