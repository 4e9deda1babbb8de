export { connectEitherEra } from './connect-either-era';
export { needsNewServer } from './needs-new-server';
export { DualEraTransport } from './dual-era-transport';
export { DualEraWebTransport } from './dual-era-web-transport';
