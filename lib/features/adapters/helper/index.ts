export { adapt, adaptFactory } from './adapt';
export { rememberClient } from './remember-client';
export { initializeOnFirstRequest, notifyInitialized } from './initialize-on-first-request';
export { followRoots } from './follow-roots';
export { resumeOnRetry } from './resume-on-retry';
export { answerPings } from './answer-pings';
export { openUrls } from './open-urls';
export { runSubscribeHandlers, subscribeOnListen } from './subscribe-on-listen';
export { withPlainHooks } from './with-plain-hooks';
