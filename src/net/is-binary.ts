/** The MIME Sniffing Standard's resource header. */
const HEADER_LENGTH = 1445;
const MARKUP_START = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff|[\s\0]*<)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the standard's binary data bytes
const BINARY_DATA_BYTE = /[\x00-\x08\x0b\x0e-\x1a\x1c-\x1f]|^%PDF-/;

/** Whether these are the bytes of an image, an archive or the like, which any parser would read as garbage. */
export function isBinary(bytes: Uint8Array): boolean {
  const header = String.fromCharCode(...bytes.subarray(0, HEADER_LENGTH));
  return !MARKUP_START.test(header) && BINARY_DATA_BYTE.test(header);
}
