import { createHash } from 'node:crypto';
import { UriTemplate, type Client, type RequestOptions, type Tool } from '@modelcontextprotocol/client';
import type { JsonObject } from './json';
import type { Call, Request, Snapshot } from './snapshot';

const MOST_OF_A_KIND = 50;

/** What changes nothing on a server, and so needs no asking: prompts, resources and completions. */
export function unaskedRequests({ prompts, resources, resourceTemplates }: Snapshot): Request[] {
  const some = (method: Request['method'], requests: [name: string, args: JsonObject][]): Request[] =>
    requests
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .slice(0, MOST_OF_A_KIND)
      .map(([name, args]) => ({ method, name, arguments: args, unasked: true }));
  return [
    ...some(
      'prompts/get',
      prompts.map(({ name, arguments: all = [] }) => [
        name,
        Object.fromEntries(all.filter(({ required }) => required).map(argument => [argument.name, 'example'])),
      ]),
    ),
    ...some(
      'resources/read',
      resources.map(({ uri }) => [uri, {}]),
    ),
    ...some('completion/complete', [
      ...prompts.flatMap(({ name, arguments: all = [] }) =>
        all.map((argument): [string, JsonObject] => [name, { of: 'prompt', argument: argument.name }]),
      ),
      ...resourceTemplates.flatMap(({ uriTemplate }) =>
        variablesOf(uriTemplate).map((argument): [string, JsonObject] => [uriTemplate, { of: 'resource', argument }]),
      ),
    ]),
  ];
}

function variablesOf(template: string): string[] {
  try {
    return new UriTemplate(template).variableNames;
  } catch {
    return [];
  }
}

/** Sends a request, and keeps of its result what both eras have. */
export async function send(
  client: Client,
  { method, name, arguments: args }: Request,
  tools: Tool[],
  options: RequestOptions,
): Promise<Pick<Call, 'result' | 'refusal'>> {
  switch (method) {
    case 'tools/call': {
      // With the definition, the client checks the result against its schema and sends the tool's `Mcp-Param` headers.
      const toolDefinition = tools.find(tool => tool.name === name);
      const reply = await client.callTool({ name, arguments: args }, { ...options, toolDefinition });
      const { isError, content, structuredContent } = reply;
      const result = structuredContent === undefined ? { content } : { content, structuredContent };
      if (!isError) return { result };
      const message = content.map(part => (part.type === 'text' ? part.text : `(${part.type})`)).join(' ');
      return { result: structuredContent === undefined ? {} : { structuredContent }, refusal: { message } };
    }
    case 'prompts/get': {
      const params = { name, arguments: args as Record<string, string> };
      const { description, messages } = await client.getPrompt(params, options);
      return { result: description === undefined ? { messages } : { description, messages } };
    }
    case 'resources/read':
      return { result: { contents: (await client.readResource({ uri: name }, options)).contents } };
    case 'completion/complete': {
      // Many 1.x releases declare completions although they have none, so the values count and the capability does not.
      if (!client.getServerCapabilities()?.completions) return { result: { values: [] } };
      const ref =
        args.of === 'prompt' ? { type: 'ref/prompt' as const, name } : { type: 'ref/resource' as const, uri: name };
      const { completion } = await client.complete(
        { ref, argument: { name: String(args.argument), value: '' } },
        options,
      );
      return { result: { values: completion.values } };
    }
  }
}

/** A resource may hold anything, so one that nobody asked for is neither saved nor shown. */
export function withDigests(call: Call): Call {
  const { contents } = call.result;
  if (!call.unasked || !Array.isArray(contents)) return call;
  const digest = (text: string): string =>
    `${text.length} characters, sha256 ${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
  const digested = contents.map((part: JsonObject) => {
    const field = 'blob' in part ? 'blob' : 'text';
    return { ...part, [field]: digest(String(part[field])) };
  });
  return { ...call, result: { contents: digested } };
}
