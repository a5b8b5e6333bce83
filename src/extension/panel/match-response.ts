import type { ResponseTraits } from '../../protocol/messages.ts';
import type { RecordedResponse } from '../devtools/recorded-responses.ts';

/** The page and DevTools read different clocks, and round them. */
const CLOCK_SLACK = 25;

export function withoutFragment(url: string): string {
  return url.split('#', 1)[0];
}

/** The response that built the document: one for its address, requested while it was being navigated to. */
export function findResponse<Entry extends Pick<RecordedResponse, 'url' | 'startTime'>>(
  responses: readonly Entry[],
  { url, navigationStart, responseStart }: Pick<ResponseTraits, 'url' | 'navigationStart' | 'responseStart'>,
): Entry | undefined {
  return responses.findLast(
    (response) =>
      withoutFragment(response.url) === withoutFragment(url) &&
      response.startTime >= navigationStart - CLOCK_SLACK &&
      response.startTime <= responseStart + CLOCK_SLACK,
  );
}

/** For a text that has one character per byte. */
export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * DevTools gives text. Where the body's size shows that it was read as UTF-8, or as one character per byte (as Firefox
 * does when only a `<meta>` names the encoding), the bytes can be had back.
 */
export function recoverBytes(text: string, size: number): Uint8Array | undefined {
  const utf8 = new TextEncoder().encode(text);
  if (utf8.length === size && !text.includes('\ufffd')) return utf8;
  return text.length === size && !/[\u0100-\uffff]/.test(text) ? bytesOf(text) : undefined;
}
