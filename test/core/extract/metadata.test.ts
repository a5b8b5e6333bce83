import { expect, test } from 'vitest';
import { extractMetadata } from '../../../src/core/extract/index.ts';
import { parse } from '../../../src/core/parse/parse.ts';

const metadataOf = (html) => extractMetadata(parse(html, { url: 'https://example.com/d/' }));

test.each([
  ['', { title: null, description: null, language: null, canonical: null, robots: [], jsonLd: [], headings: [] }],
  [
    '<svg><title>x</title></svg><template><title>x</title></template><title> a\n b </title><title>x</title>',
    { title: 'a b' },
  ],
  ['<meta name=Description content=" a "><meta name=description content=x>', { description: 'a' }],
  ['<html lang=de-CH><meta http-equiv=content-language content=fr>', { language: 'de-CH' }],
  ['<meta http-equiv=Content-Language content=fr>', { language: 'fr' }],
  ['<base href=/b/><link rel=Canonical href=a><link rel=canonical href=x>', { canonical: 'https://example.com/b/a' }],
  ['<link rel=canonical href="http://[">', { canonical: 'http://[' }],
  [
    '<meta name=robots content="NONE, max-snippet:20"><meta name=robots content="noindex noarchive">',
    { robots: ['noindex', 'nofollow', 'max-snippet:20', 'noarchive'] },
  ],
  [
    '<link rel=alternate hreflang=fr href=/fr><link rel=alternate href=x>',
    { hreflang: [{ language: 'fr', url: 'https://example.com/fr' }] },
  ],
  [
    '<meta property=og:image content=a><meta property=og:image content=b><meta name=twitter:title property=og:title content=c>',
    { openGraph: { 'og:image': ['a', 'b'], 'og:title': ['c'] }, twitter: { 'twitter:title': ['c'] } },
  ],
  [
    '<script type=application/ld+json>{"a":"&amp;"}</script>\n<script type=Application/LD+JSON>{a}</script><script>1</script>',
    {
      jsonLd: [
        { data: { a: '&amp;' }, error: null },
        { data: null, text: '{a}', line: 2, error: expect.stringContaining('JSON') },
      ],
    },
  ],
  [
    '<h1><img alt=a></h1>\n<h3>b<br>c<div><h2>d</h2></div></h3>',
    {
      headings: [
        { level: 1, text: 'a', line: 1 },
        { level: 3, text: 'b c', line: 2 },
        { level: 2, text: 'd', line: 2 },
      ],
    },
  ],
])('the metadata of %j', (html, expected) => {
  expect(metadataOf(html)).toMatchObject(expected);
});
