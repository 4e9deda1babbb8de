export { transform as requestHandlers } from './request-handlers';
export { transform as registration } from './transform';
export { REGISTRATION } from './rules';
export { schemasUnderWay } from './schemas-under-way';
export { libraryRegistrations, mayUseContext } from './library-registrations';
