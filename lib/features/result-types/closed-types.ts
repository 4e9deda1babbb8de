// Until SDK 1.22 the protocol's types took any key, and gave `unknown` for one that they lacked. v2's do neither.
import { unique, words } from '../../collections';
import type { StaticType } from './static-type';

export const CLOSED_SINCE = '1.22.0';

const LISTED = 'name title icons description _meta';
const RESOURCE = `${LISTED} uri mimeType size annotations`;

export const KEYS_OF_TYPE = new Map(
  Object.entries({
    Implementation: 'name title icons version websiteUrl description',
    ServerCapabilities: 'experimental logging completions prompts resources tools tasks extensions',
    ClientCapabilities: 'experimental sampling elicitation roots tasks extensions',
    Tool: `${LISTED} inputSchema outputSchema annotations execution`,
    ToolAnnotations: 'title readOnlyHint destructiveHint idempotentHint openWorldHint',
    Resource: RESOURCE,
    ResourceMetadata: 'title icons description _meta mimeType size annotations',
    ResourceTemplateType: `${LISTED} uriTemplate mimeType annotations`,
    Prompt: `${LISTED} arguments`,
    PromptArgument: 'name description required',
    PromptMessage: 'role content',
    LoggingMessageNotificationParams: 'level logger data _meta',
    TextContent: 'type text annotations _meta',
    ImageContent: 'type data mimeType annotations _meta',
    AudioContent: 'type data mimeType annotations _meta',
    EmbeddedResource: 'type resource annotations _meta',
    ResourceLink: `${RESOURCE} type`,
    TextResourceContents: 'uri mimeType _meta text',
    BlobResourceContents: 'uri mimeType _meta blob',
  }).map(([name, keys]) => [name, words(keys)]),
);

export const KEYS_OF_CAPABILITY = new Map([
  ['tools', words('listChanged')],
  ['prompts', words('listChanged')],
  ['roots', words('listChanged')],
  ['resources', words('listChanged subscribe')],
]);

/** The members of each union, by their `type` or by the key that only they have. */
export const MEMBERS_OF_UNION = new Map(
  Object.entries<Record<string, string>>({
    ContentBlock: {
      text: 'TextContent',
      image: 'ImageContent',
      audio: 'AudioContent',
      resource: 'EmbeddedResource',
      resource_link: 'ResourceLink',
    },
    ResourceContents: { text: 'TextResourceContents', blob: 'BlobResourceContents' },
  }).map(([name, members]) => [name, new Map(Object.entries(members))]),
);

/** A list goes by the name of its elements. */
const TYPE_OF_FIELD = new Map([
  ['CallToolResult.content', 'ContentBlock'],
  ['GetPromptResult.messages', 'PromptMessage'],
  ['PromptMessage.content', 'ContentBlock'],
  ['CreateMessageResult.content', 'ContentBlock'],
  ['ReadResourceResult.contents', 'ResourceContents'],
  ['EmbeddedResource.resource', 'ResourceContents'],
  ['ListToolsResult.tools', 'Tool'],
  ['ListPromptsResult.prompts', 'Prompt'],
  ['ListResourcesResult.resources', 'Resource'],
  ['ListResourceTemplatesResult.resourceTemplates', 'ResourceTemplateType'],
  ['Tool.annotations', 'ToolAnnotations'],
  ['Prompt.arguments', 'PromptArgument'],
  ['ToolConfig.annotations', 'ToolAnnotations'],
  ['ServerOptions.capabilities', 'ServerCapabilities'],
  ['ClientOptions.capabilities', 'ClientCapabilities'],
]);

export const typeOfField = (owner: string | undefined, key: string | undefined): string | undefined =>
  TYPE_OF_FIELD.get(`${owner}.${key}`);

/** The SDK's names for the types or for their elements, with nothing for any other type. Members go by their union. */
export function sdkNamesOf(types: StaticType[]): (string | undefined)[] {
  const options = types.flatMap(type => (type.kind === 'list' ? type.elements() : type));
  const names = unique(options.map(type => (type.kind === 'trusted' ? type.name : undefined)));
  const [union] =
    [...MEMBERS_OF_UNION].find(([, members]) => names.every(name => name && [...members.values()].includes(name))) ??
    [];
  return union && names.length > 1 ? [union] : names;
}
