import { defineRule } from '../../rules/rule';

export const AUTH_CHECK = defineRule({
  id: 'auth-check',
  level: 'todo',
  summary: "OAuth code does not meet one of v2's new checks, so logins would fail.",
  step: "Take `iss` from the callback's query along with `code`, and pass both.",
  cases: {
    router: {
      when: 'An authorisation server that redirects from a page of its own',
      step: 'Add `iss` to that redirect, with the `params.issuer` that authorize gets. If another server redirects, set authorizationResponseIssParameterSupported = false on the provider.',
    },
    issuer: {
      when: 'Metadata that names another issuer',
      step: "Serve it at the well-known path followed by the issuer's path, or give the issuer no path.",
    },
    invalidation: {
      when: "A provider that knows only the scope `'all'`",
      step: "Handle the scopes 'client' and 'tokens' too.",
    },
  },
});
