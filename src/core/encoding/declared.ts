import type { Document } from '../nodes/document.ts';
import { findTags } from '../nodes/find-tags.ts';
import { sniffMeta } from './detectors.ts';

/** The encoding that the first usable `<meta>` of a parsed page declares, however far into the page it is. */
export function declaredEncoding(document: Document): string | null {
  for (const meta of findTags(document, { names: ['meta'] })) {
    const charset = meta.getAttribute('charset');
    const isPragma = meta.getAttribute('http-equiv')?.toLowerCase() === 'content-type';
    const encoding =
      (charset === null ? null : sniffAttribute('charset', charset)) ??
      (isPragma ? sniffAttribute('http-equiv=content-type content', meta.getAttribute('content') ?? '') : null);
    if (encoding !== null) return encoding;
  }
  return null;
}

/** The sniffer knows the standard's rules for these values, but takes only bytes. */
function sniffAttribute(name: string, value: string): string | null {
  const quote = value.includes('"') ? "'" : '"';
  return sniffMeta(new TextEncoder().encode(`<meta ${name}=${quote}${value}${quote}>`));
}
