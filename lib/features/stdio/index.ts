export { transform as serveStdio } from './transform';
