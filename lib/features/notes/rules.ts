import { defineRule } from '../../rules/rule';

export const AUTH = defineRule({
  id: 'auth',
  level: 'note',
  summary: 'Authorisation code keeps working, but v2 checks more or has deprecated it.',
  step: "Read the Auth section of the SDK's upgrade guide, and try the flow against your provider.",
});

export const LOGGING = defineRule({
  id: 'logging',
  level: 'note',
  summary: 'A 2026-07-28 client will not get these log messages.',
  step: 'Log to stderr, or with ctx.mcpReq.log inside a handler.',
});

export const DEPRECATED = defineRule({
  id: 'deprecated',
  level: 'note',
  summary: 'Roots, Sampling, Logging or the SSE transport is used. Each is deprecated and still works.',
  step: 'Nothing is needed now. Plan to move off it before the next major release of the SDK.',
});
