import { checkLimit, LIMITS } from '../core/limits.ts';

type Body = AsyncIterable<Uint8Array> | null;

/** The first `limit` bytes of a stream. Nothing past them is read, so an endless one ends too. */
export async function readStart(body: Body, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const whole of body ?? []) {
    const chunk = whole.subarray(0, limit - length);
    chunks.push(chunk);
    length += chunk.length;
    if (length === limit) break;
  }
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** A whole page. Throws a LimitError as soon as it proves too large. */
export async function readSource(body: Body): Promise<Uint8Array> {
  const bytes = await readStart(body, LIMITS.source + 1);
  checkLimit('source', bytes.length);
  return bytes;
}
