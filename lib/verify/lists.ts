import { METHOD_NOT_FOUND, type Client, type RequestOptions, type ResultTypeMap } from '@modelcontextprotocol/client';
import { refusalOf } from './describe-error';

const MAX_PAGES = 1000;

const CAPABILITY = {
  'tools/list': 'tools',
  'prompts/list': 'prompts',
  'resources/list': 'resources',
  'resources/templates/list': 'resources',
} as const;

export type ListMethod = keyof typeof CAPABILITY;

/** Not the client's own paging, which stops at 64 pages and passes over a cursor that never moves on. */
export async function readPages<Method extends ListMethod>(
  client: Client,
  method: Method,
  options: RequestOptions,
): Promise<ResultTypeMap[Method][]> {
  if (!client.getServerCapabilities()?.[CAPABILITY[method]]) return [];

  const pages: ResultTypeMap[Method][] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  while (pages.length < MAX_PAGES) {
    try {
      pages.push(await client.request({ method, params: cursor === undefined ? {} : { cursor } }, options));
    } catch (error) {
      // Low-level servers often declare resources or prompts and leave out a list that they have no use for.
      if (method !== 'tools/list' && pages.length === 0 && refusalOf(error).code === METHOD_NOT_FOUND) return [];
      throw error;
    }
    cursor = pages.at(-1)?.nextCursor;
    if (cursor === undefined) return pages;
    if (cursors.has(cursor)) throw new Error(`page ${pages.length} repeats an earlier cursor, so the list never ends`);
    cursors.add(cursor);
  }
  throw new Error(`the list had not ended after ${MAX_PAGES} pages`);
}
