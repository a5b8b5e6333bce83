import { labelToName } from '@exodus/bytes/encoding-browser.js';
import { computedMIMEType } from 'whatwg-mimetype';
import { TagscopeError } from '../errors.ts';
import type { DecodeOptions } from './decode.ts';
import { parseMediaType } from './media-type.ts';

/** As much as the MIME Sniffing standard looks at. */
const HEADER_BYTES = 1445;
const STARTS_WITH_TAG = /^\s*<[a-z!?][\w-]*[\s>]/i;

export class BinaryContentError extends TagscopeError<'binary'> {
  override readonly name: string = 'BinaryContentError';

  constructor(mediaType: string) {
    super('binary', `This is binary content (${mediaType}), not a page.`);
  }
}

/** The media type of content that is not text, by its header or by its bytes. Null for text of any kind. */
export function binaryTypeOf(bytes: Uint8Array, { contentType, encoding }: DecodeOptions): string | null {
  const declared = parseMediaType(contentType);
  if (declared?.kind === 'binary') return declared.essence;
  if (isUtf16(encoding ?? declared?.charset ?? null)) return null;
  const head = bytes.subarray(0, HEADER_BYTES);
  // The sniffer knows only a few tags, and would take any other page with a stray NUL for binary.
  if (STARTS_WITH_TAG.test(new TextDecoder().decode(head))) return null;
  const sniffed = parseMediaType(computedMIMEType(head).essence);
  // A signature alone would not do: a page may start with the "BM" of a bitmap, or hold a stray control character.
  const isBinary = sniffed?.kind === 'binary' && (head.includes(0) || sniffed.essence === 'application/pdf');
  return isBinary ? sniffed.essence : null;
}

function isUtf16(label: string | null): boolean {
  return labelToName(label ?? '')?.startsWith('UTF-16') ?? false;
}
