name: MCP v2 migration check
description: Shows on a pull request what mcp-v2-transforms would change, and what needs a person. Changes no file.
branding:
  icon: git-pull-request
  color: blue

inputs:
  path:
    description: The folder or file to look at, relative to the workspace.
    default: .
  only:
    description: Run only these transforms, separated by commas.
  skip:
    description: Leave out these transforms, separated by commas.
  ignore:
    description: Globs of files to leave out, one a line.
  zod:
    description: auto, upgrade or keep.
  client-negotiation:
    description: auto or pin. Without it, clients stay on the 2025 protocol.
  serve-anyway:
    description: Swap the serving code despite blockers.
    default: 'false'
  fail-on-open-work:
    description: Fail the job while a run would change a file, or a TODO is open.
    default: 'false'
  comment:
    description: Comment on the pull request while work is open, and keep that comment up to date.
    default: 'true'
  token:
    description: The token for the comment. It needs write access to pull requests.
    default: ${{ github.token }}

outputs:
  open-work:
    description: true while a run would change a file, a TODO is open or a file fails; otherwise false.
    value: ${{ steps.report.outputs.open-work }}

runs:
  using: composite
  steps:
    # The npm package comes built. A checkout has no dist/.
    - name: Prepare mcp-v2-transforms
      id: prepare
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        REPOSITORY: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
      run: |
        printf 'repository=%s\nref=%s\n' "$REPOSITORY" "$REF" >>"$GITHUB_OUTPUT"
        if [ ! -f dist/action/main.js ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run build
        fi

    - name: Report on the dry run
      id: report
      uses: actions/github-script@v8
      env:
        MCP_V2_HOME: ${{ github.action_path }}
        MCP_V2_REPOSITORY: ${{ steps.prepare.outputs.repository }}
        MCP_V2_REF: ${{ steps.prepare.outputs.ref }}
        MCP_V2_PATH: ${{ inputs.path }}
        MCP_V2_ONLY: ${{ inputs.only }}
        MCP_V2_SKIP: ${{ inputs.skip }}
        MCP_V2_IGNORE: ${{ inputs.ignore }}
        MCP_V2_ZOD: ${{ inputs.zod }}
        MCP_V2_CLIENT_NEGOTIATION: ${{ inputs.client-negotiation }}
        MCP_V2_SERVE_ANYWAY: ${{ inputs.serve-anyway }}
        MCP_V2_FAIL_ON_OPEN_WORK: ${{ inputs.fail-on-open-work }}
        MCP_V2_COMMENT: ${{ inputs.comment }}
      with:
        github-token: ${{ inputs.token }}
        script: |
          const { main } = require(`${process.env.MCP_V2_HOME}/dist/action/main.js`);
          await main({ core, github, context }, process.env);
