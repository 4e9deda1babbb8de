export { connectEitherEra } from './connect-either-era';
export { connectEachRequest } from './connect-each-request';
export { needsNewServer } from './needs-new-server';
export { DualEraTransport } from './dual-era-transport';
export { DualEraWebTransport } from './dual-era-web-transport';
export { DualEraSSEServerTransport, isModernPost, only2026 } from './dual-era-sse-transport';
export { DualEraListenTransport, listenersOf, notifyListeners } from './listeners';
export { initializeParams } from './initialize-params';
export { standInFor } from './stand-in';
