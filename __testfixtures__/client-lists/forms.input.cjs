const { Client } = require("@modelcontextprotocol/sdk/client/index.js");

class Catalogue {
  constructor(options) {
    this.client = new Client({ name: "catalogue", version: "1.0.0" }, options);
  }

  async tools() {
    let page = await this.client.listTools();
    const all = [...page.tools];
    while (page.nextCursor) {
      page = await this.client.listTools({ cursor: page.nextCursor });
      all.push(...page.tools);
    }
    return all;
  }

  hasMore() {
    return this.client?.listPrompts(/* the first page */).then(({ nextCursor }) => Boolean(nextCursor));
  }

  survey() {
    return Promise.allSettled([this.client.listResources(), this.client.listResourceTemplates({})]);
  }

  run(name) {
    return this.client.callTool({ name });
  }
}

module.exports = { Catalogue };
