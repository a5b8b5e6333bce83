import { parseMediaType } from '../core/encoding/media-type.ts';
import { LIMITS, LimitError } from '../core/limits.ts';
import { FetchError } from './fetch-error.ts';
import { readBody } from './read-body.ts';

/** What `parse` needs: `parse(page.bytes, page)`. */
export interface FetchedPage {
  /** Where the redirects ended. */
  url: string;
  status: number;
  contentType: string | undefined;
  bytes: Uint8Array;
}

export async function readPage(response: Response, url: URL): Promise<FetchedPage> {
  const { status, statusText, headers } = response;
  if (!response.ok) {
    throw new FetchError('status', `The server answered ${`${status} ${statusText}`.trim()}.`, { status });
  }
  const contentType = headers.get('content-type') || undefined;
  const type = parseMediaType(contentType);
  // Code hosts serve HTML files as plain text.
  if (type && type.kind !== 'html' && type.kind !== 'xml' && type.essence !== 'text/plain') {
    throw new FetchError('not-html', `This is ${type.essence}, not HTML.`);
  }
  const isAnnouncedTooLarge = Number(headers.get('content-length')) > LIMITS.source;
  const bytes = isAnnouncedTooLarge ? null : await readBody(response, LIMITS.source + 1);
  if (!bytes || bytes.length > LIMITS.source) throw new FetchError('too-large', new LimitError('source').message);
  return { url: url.href, status, contentType, bytes };
}
