import { findCssReferences } from '../url/css-references.ts';
import type { Reference } from '../url/references.ts';
import { createUrlResolver } from '../url/resolve.ts';
import { createSameSiteTest } from '../url/site.ts';
import type { Link } from './link.ts';
import { createLocator } from './locator.ts';

// A URL ends at a space, a quote or CJK punctuation, and at a bracket that is not one of a pair inside it.
const URL_CHARACTER = String.raw`[^\s<>"\\\x60()[\]\u2018-\u201f\u3000-\u303f\uff01-\uff1f]`;
const URL_PART = String.raw`${URL_CHARACTER}+|\(${URL_CHARACTER}*\)|\[${URL_CHARACTER}*\]`;
const URL_IN_PROSE = new RegExp(String.raw`(?<![\w.@/-])(?:(?:https?|ftp)://|www\.)(?:${URL_PART}){1,999}`, 'gi');
const CLOSING_PUNCTUATION = `.,;:!?'*`;

/** The links of a style sheet or a plain text file. */
export function findTextLinks(kind: 'css' | 'text', text: string, base: string | undefined, encoding: string): Link[] {
  const resolve = createUrlResolver(base, encoding);
  const isSameSite = createSameSiteTest(base);
  const locate = createLocator(text);
  const references = kind === 'css' ? findCssReferences(text) : findUrlsInProse(text);
  return references.map(({ raw, start, kind: linkKind = 'image' }) => {
    const url = resolve(kind === 'text' && /^www/i.test(raw) ? `http://${raw}` : raw);
    return {
      url,
      raw,
      kind: linkKind,
      tag: '',
      attribute: '',
      text: '',
      rel: '',
      nofollow: false,
      sameSite: url !== null && isSameSite(url),
      descriptor: '',
      within: null,
      nodeId: null,
      ...locate(start),
    };
  });
}

function findUrlsInProse(text: string): Pick<Reference, 'raw' | 'start' | 'kind'>[] {
  return Array.from(text.matchAll(URL_IN_PROSE), (match) => ({
    raw: withoutPunctuation(match[0]),
    start: match.index,
    kind: 'hyperlink',
  }));
}

function withoutPunctuation(candidate: string): string {
  let end = candidate.length;
  while (CLOSING_PUNCTUATION.includes(candidate[end - 1])) end--;
  return candidate.slice(0, end);
}
