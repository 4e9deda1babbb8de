// Runs a script with the arguments that actions/github-script gives it, built from the same toolkit packages.
const core = require('@actions/core');
const { context, getOctokit } = require('@actions/github');

const github = getOctokit(core.getInput('github-token'), { baseUrl: core.getInput('base-url', { required: true }) });
const AsyncFunction = (async () => {}).constructor;
const script = new AsyncFunction('require', 'core', 'github', 'context', core.getInput('script'));
script(require, core, github, context);
