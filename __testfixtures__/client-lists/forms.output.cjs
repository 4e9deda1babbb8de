const { Client } = require("@modelcontextprotocol/sdk/client/index.js");

class Catalogue {
  constructor(options) {
    this.client = new Client(
      { name: "catalogue", version: "1.0.0" },
      { listMaxPages: 0, logger: { warn: console.warn }, ...options },
    );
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
    return this.client?.request(/* the first page */{ method: "prompts/list" }).then(({ nextCursor }) => Boolean(nextCursor));
  }

  survey() {
    return Promise.allSettled([
      this.client.request({ method: "resources/list" }),
      this.client.request({ method: "resources/templates/list", params: {} }),
    ]);
  }

  run(name) {
    return this.client.callTool({ name });
  }
}

module.exports = { Catalogue };
