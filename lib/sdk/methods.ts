/** The method that each request or notification schema stands for in `setRequestHandler` and its kin. */
export const METHOD_OF_SCHEMA = new Map([
  ['InitializeRequestSchema', 'initialize'],
  ['PingRequestSchema', 'ping'],
  ['ListToolsRequestSchema', 'tools/list'],
  ['CallToolRequestSchema', 'tools/call'],
  ['ListPromptsRequestSchema', 'prompts/list'],
  ['GetPromptRequestSchema', 'prompts/get'],
  ['ListResourcesRequestSchema', 'resources/list'],
  ['ListResourceTemplatesRequestSchema', 'resources/templates/list'],
  ['ReadResourceRequestSchema', 'resources/read'],
  ['SubscribeRequestSchema', 'resources/subscribe'],
  ['UnsubscribeRequestSchema', 'resources/unsubscribe'],
  ['CompleteRequestSchema', 'completion/complete'],
  ['SetLevelRequestSchema', 'logging/setLevel'],
  ['CreateMessageRequestSchema', 'sampling/createMessage'],
  ['ElicitRequestSchema', 'elicitation/create'],
  ['ListRootsRequestSchema', 'roots/list'],
  ['InitializedNotificationSchema', 'notifications/initialized'],
  ['CancelledNotificationSchema', 'notifications/cancelled'],
  ['ProgressNotificationSchema', 'notifications/progress'],
  ['LoggingMessageNotificationSchema', 'notifications/message'],
  ['ToolListChangedNotificationSchema', 'notifications/tools/list_changed'],
  ['PromptListChangedNotificationSchema', 'notifications/prompts/list_changed'],
  ['ResourceListChangedNotificationSchema', 'notifications/resources/list_changed'],
  ['ResourceUpdatedNotificationSchema', 'notifications/resources/updated'],
  ['RootsListChangedNotificationSchema', 'notifications/roots/list_changed'],
  ['ElicitationCompleteNotificationSchema', 'notifications/elicitation/complete'],
]);

/** The type that v2 holds the handler of a method to. Its schema is that name with `Schema` after it. */
export const RESULT_OF_METHOD = new Map([
  ['tools/list', 'ListToolsResult'],
  ['tools/call', 'CallToolResult'],
  ['prompts/list', 'ListPromptsResult'],
  ['prompts/get', 'GetPromptResult'],
  ['resources/list', 'ListResourcesResult'],
  ['resources/templates/list', 'ListResourceTemplatesResult'],
  ['resources/read', 'ReadResourceResult'],
  ['completion/complete', 'CompleteResult'],
  ['sampling/createMessage', 'CreateMessageResult'],
  ['elicitation/create', 'ElicitResult'],
  ['roots/list', 'ListRootsResult'],
]);

export const isTaskSchema = (name: string): boolean => /Task\w*Schema$/.test(name);

/** Where each property of v1's `extra` is in v2's `ctx`. `sessionId` did not move. */
export const CONTEXT_PATHS = new Map<string, [group: 'mcpReq' | 'http', key: string]>([
  ['signal', ['mcpReq', 'signal']],
  ['requestId', ['mcpReq', 'id']],
  ['_meta', ['mcpReq', '_meta']],
  ['sendRequest', ['mcpReq', 'send']],
  ['sendNotification', ['mcpReq', 'notify']],
  ['authInfo', ['http', 'authInfo']],
  ['requestInfo', ['http', 'req']],
  ['closeSSEStream', ['http', 'closeSSE']],
  ['closeStandaloneSSEStream', ['http', 'closeStandaloneSSE']],
]);
