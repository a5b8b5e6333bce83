import { getBOMEncoding, labelToName, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sniffEncoding from 'html-encoding-sniffer';
import { loadChardet } from '../on-demand.cjs';
import type { MediaType } from './media-type.ts';

export interface EncodingDetector {
  /** The kind of evidence, reported as `document.encodingSource`. A `<meta>` met later overrules the last two. */
  readonly source: 'bom' | 'header' | 'meta' | 'guess';
  /** An encoding's label, or null to pass the question on. An unknown label passes it on too. */
  detect(bytes: Uint8Array, mediaType: MediaType | null): string | null;
}

const PRESCAN_BYTES = 1024;
const GUESS_SAMPLE_BYTES = 32 * 1024;
/** The confidence that chardet gives to any encoding in which the bytes are valid. */
const MERELY_POSSIBLE = 10;
const LESS_THAN = 0x3c;
const GREATER_THAN = 0x3e;
const XML_DECLARATION = /^<\?xml[^>]*?encoding\s*=\s*["']([^"'>]*)["']/;
const CSS_CHARSET_RULE = /^@charset "([^"]*)";/;

export const bomDetector: EncodingDetector = { source: 'bom', detect: getBOMEncoding };

export const headerDetector: EncodingDetector = {
  source: 'header',
  detect: (_bytes, mediaType) => mediaType?.charset ?? null,
};

/** What the content says of itself at its start: a `<meta>`, an XML declaration or a style sheet's `@charset`. */
export const metaDetector: EncodingDetector = {
  source: 'meta',
  detect(bytes, mediaType): string | null {
    const kind = mediaType?.kind ?? 'html';
    if (kind === 'text') return null;
    const meta = kind === 'html' && getBOMEncoding(bytes) === null ? sniffMeta(bytes) : null;
    return meta ?? readDeclaration(bytes, kind === 'css' ? CSS_CHARSET_RULE : XML_DECLARATION);
  },
};

/** Text in a legacy encoding is next to never valid UTF-8. A character cut off at the end does not count against it. */
export const utf8Detector: EncodingDetector = {
  source: 'guess',
  detect(bytes): string | null {
    try {
      new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
      return 'UTF-8';
    } catch {
      return null;
    }
  },
};

export const statisticalDetector: EncodingDetector = {
  source: 'guess',
  detect(bytes): string | null {
    const [best] = loadChardet().analyse(sampleText(bytes));
    return best?.confidence > MERELY_POSSIBLE ? best.name : null;
  },
};

/** In the browser's order. */
export const DEFAULT_DETECTORS: readonly EncodingDetector[] = [
  bomDetector,
  headerDetector,
  metaDetector,
  utf8Detector,
  statisticalDetector,
];

/** The encoding that the first usable `<meta>` in the first 1,024 bytes declares. */
export function sniffMeta(bytes: Uint8Array): string | null {
  try {
    return sniffEncoding(bytes, { defaultEncoding: null });
  } catch {
    // The sniffer throws on a `content` that ends in "charset". The parser still finds any `<meta>` after that one.
    return null;
  }
}

function readDeclaration(bytes: Uint8Array, pattern: RegExp): string | null {
  const label = pattern.exec(new TextDecoder().decode(bytes.subarray(0, PRESCAN_BYTES)))?.[1];
  const name = label === undefined ? null : labelToName(label);
  // A declaration that could be read as ASCII is not in UTF-16, whatever it claims.
  return name?.startsWith('UTF-16') ? 'UTF-8' : name;
}

/** The runs between angle brackets that hold non-ASCII bytes. With its markup, every page would look English. */
function sampleText(bytes: Uint8Array): Uint8Array {
  const sample = new Uint8Array(GUESS_SAMPLE_BYTES);
  let kept = 0;
  let length = 0;
  let isWanted = false;
  for (let i = 0; i < bytes.length && !(isWanted && length === sample.length); i++) {
    const byte = bytes[i];
    if (length === sample.length) length = kept;
    sample[length++] = byte;
    if (byte >= 0x80) isWanted = true;
    else if (byte === LESS_THAN || byte === GREATER_THAN) {
      if (isWanted) kept = length;
      else length = kept;
      isWanted = false;
    }
  }
  return sample.subarray(0, isWanted ? length : kept);
}
