import { decode } from '../encoding/decode.ts';
import type { Document } from '../nodes/document.ts';
import type { ParseOptions } from './options.ts';
import { parseText } from './parse-text.ts';

export function parseBytes(bytes: Uint8Array, options: ParseOptions): Document {
  const { text, encoding, source } = decode(bytes, options);
  return parseText(text, { ...options, encoding, encodingSource: source });
}
