import { findCssReferences } from './css-references.ts';
import type { LinkKind, UrlSyntax } from './url-attributes.ts';

/** One URL inside a longer value. `start` to `end` is the text to replace in order to change it. */
export interface Reference {
  raw: string;
  start: number;
  end: number;
  descriptor?: string;
  /** Where the syntax knows better than the attribute, as for `@import`. */
  kind?: LinkKind;
  /** Escapes a new URL for this place. */
  write: (url: string) => string;
}

const escapeSpaces = (url: string): string => url.replace(/[\t\n\f\r ]/g, encodeURIComponent);

export function findReferences(syntax: Exclude<UrlSyntax, 'markup'>, value: string): Reference[] {
  switch (syntax) {
    case 'url':
      return [{ raw: value, start: 0, end: value.length, write: String }];
    case 'list':
      return Array.from(value.matchAll(/[^\t\n\f\r ]+/g), (match) => referenceAt(match.index, match[0]));
    case 'srcset':
      return findCandidates(value);
    case 'refresh':
      return findRefreshTarget(value);
    case 'css':
      return findCssReferences(value);
  }
}

/** The value with each reference's URL replaced by what `replace` gives, if anything. */
export function replaceReferences(
  value: string,
  references: readonly Reference[],
  replace: (reference: Reference) => string | undefined,
): string {
  let result = '';
  let copied = 0;
  for (const reference of references) {
    const url = replace(reference);
    if (url === undefined || url === reference.raw) continue;
    result += value.slice(copied, reference.start) + reference.write(url);
    copied = reference.end;
  }
  return result + value.slice(copied);
}

function referenceAt(start: number, raw: string, write = escapeSpaces): Reference {
  return { raw, start, end: start + raw.length, write };
}

/** The standard's "parse a srcset attribute": only whitespace ends a URL, so it may hold commas. */
function findCandidates(value: string): Reference[] {
  const candidates: Reference[] = [];
  const url = /[^\t\n\f\r ,][^\t\n\f\r ]*/g;
  for (let match = url.exec(value); match !== null; match = url.exec(value)) {
    let length = match[0].length;
    while (match[0][length - 1] === ',') length--;
    const candidate = referenceAt(match.index, match[0].slice(0, length));
    if (length === match[0].length) {
      const end = findDescriptorEnd(value, url.lastIndex);
      candidate.descriptor = value.slice(url.lastIndex, end).trim();
      url.lastIndex = end;
    }
    candidates.push(candidate);
  }
  return candidates;
}

/** At the next comma outside parentheses. */
function findDescriptorEnd(value: string, from: number): number {
  let isInParentheses = false;
  let end = from;
  for (; end < value.length && (isInParentheses || value[end] !== ','); end++) {
    if (value[end] === '(' || value[end] === ')') isInParentheses = value[end] === '(';
  }
  return end;
}

/** The standard's "shared declarative refresh steps". */
function findRefreshTarget(value: string): Reference[] {
  const prefix = /^\s*[\d.]+(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?(["']?)/i.exec(value);
  if (prefix === null) return [];
  const [{ length: start }, quote] = prefix;
  const end = quote === '' ? -1 : value.indexOf(quote, start);
  const write = (url: string): string => (quote === '' ? url : url.replaceAll(quote, quote === '"' ? '%22' : '%27'));
  return [referenceAt(start, end === -1 ? value.slice(start) : value.slice(start, end), write)];
}
