export { isContext } from './contexts';
export { originsOf } from './origins';
export { objectsAmong } from './reshaping';
export { contextSourceAt, type ContextSource } from './sources';
export { nameOfContext, passContext, takeContext } from './thread';
export { transform as handlerContext } from './transform';
export { usesIn } from './uses';
