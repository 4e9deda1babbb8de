import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolResultSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js';

interface Reply {
  content: { type: string; text: string }[];
}

interface Handler {
  (): CallToolResult | Reply;
}

const lend = async (): Promise<CallToolResult> => ({ content: [] });
const own = (): Reply => ({ content: [] });
const loose: Handler = own;
const callback: ToolCallback = () => ({ content: [] });

export async function unnarrowed(client: Client) {
  const result = await lend();
  console.log(JSON.parse(result.content[0].text as string), result.content[1]?.text, result.content[2].mimeType);
  console.log(loose().content[0].text, own().content[0].text);
  console.log(result.content.map(block => block.text));
  const [first] = result.content;
  console.log(first.text);
  console.log((await callback({} as never)).content[0].text);
  console.log(result.content?.[0].text);
  const reply = await callback({} as never);
  console.log(reply.content.length);
  const read = await client.readResource({ uri: 'library://hours' });
  console.log(read.contents[0].text, read.contents[0].blob, read.contents[0].mimeType);
  const prompt = await client.getPrompt({ name: 'review' });
  console.log(prompt.messages[0].content.text);
  const called = await client.request({ method: 'tools/call', params: { name: 'lend' } }, CallToolResultSchema);
  console.log(called.content[0].text);
}

export function narrowed({ content }: CallToolResult, result: CallToolResult) {
  if (result.content[0].type === 'text') console.log(result.content[0].text);
  for (const block of content) if ('text' in block) console.log(block.text);
  console.log(content.filter(block => block.type === 'text').map(block => block.text));
  console.log(result.content.find(block => block.type === 'text')?.text);
}
