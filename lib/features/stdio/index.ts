export { complete as completeStdio, transform as serveStdio } from './transform';
