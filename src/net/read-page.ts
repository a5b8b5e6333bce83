import { LIMITS, LimitError } from '../core/limits.ts';
import { FetchError } from './fetch-error.ts';
import { isBinary } from './is-binary.ts';
import { readBody } from './read-body.ts';

/** What `parse` needs: `parse(page.bytes, page)`. */
export interface FetchedPage {
  /** Where the redirects ended. */
  url: string;
  status: number;
  contentType: string | undefined;
  bytes: Uint8Array;
}

const MARKUP_TYPE = /^\s*(?:text\/(?:html|plain)|[^;]*[/+]xml)\s*(?:[;,]|$)/i;

export async function readPage(response: Response, url: URL): Promise<FetchedPage> {
  const { status, statusText, headers } = response;
  if (!response.ok) {
    throw new FetchError('status', `The server answered ${`${status} ${statusText}`.trim()}.`, { status });
  }
  const contentType = headers.get('content-type') || undefined;
  if (contentType && !MARKUP_TYPE.test(contentType)) {
    throw new FetchError('not-html', `This is ${contentType.split(';')[0]}, not HTML.`);
  }
  const isAnnouncedTooLarge = Number(headers.get('content-length')) > LIMITS.source;
  const bytes = isAnnouncedTooLarge ? null : await readBody(response, LIMITS.source + 1);
  if (!bytes || bytes.length > LIMITS.source) throw new FetchError('too-large', new LimitError('source').message);
  if (isBinary(bytes)) throw new FetchError('not-html', 'This is a binary file, not HTML.');
  return { url: url.href, status, contentType, bytes };
}
