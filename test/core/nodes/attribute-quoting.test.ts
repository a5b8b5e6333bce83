import { expect, test } from 'vitest';
import { Attribute, parseFragment } from '../../../src/index.ts';

const AS_HTMLPARSER = [
  [null, null, ''],
  ['abc', 'abc', ''],
  ['ABC123', 'ABC123', ''],
  ['a-b_c.d:e', 'a-b_c.d:e', ''],
  ['-1.5', '-1.5', ''],
  ['a b', 'a b', '"'],
  [' a', ' a', '"'],
  ['a ', 'a ', '"'],
  ['a\nb', 'a\nb', '"'],
  ['/', '/', '"'],
  ['a/b', 'a/b', '"'],
  ['http://example.com/x', 'http://example.com/x', '"'],
  ['a\\b', 'a\\b', '"'],
  ['100%', '100%', '"'],
  ['#top', '#top', '"'],
  ['a=b', 'a=b', '"'],
  ['a>b', 'a>b', '"'],
  ['a&b', 'a&b', '"'],
  ['&quot;', '&quot;', '"'],
  ['a`b', 'a`b', '"'],
  ["'", "'", '"'],
  ['"', '"', "'"],
  ["''", '', "'"],
  ['""', '', '"'],
  ["'a b'", 'a b', "'"],
  ['"a b"', 'a b', '"'],
  ['"abc"', 'abc', '"'],
  ["it's", "it's", '"'],
  ['say "hi"', 'say "hi"', "'"],
  ['it\'s "x"', "it's &quot;x&quot;", '"'],
  ['\'a"', "'a&quot;", '"'],
  ['"\'', "&quot;'", '"'],
  ['\'say "hi"\'', 'say "hi"', "'"],
  [' "a" ', ' "a" ', "'"],
  ['"abc', '"abc', "'"],
  ['café', 'café', ''],
  ['随笔', '随笔', ''],
  ['٣', '٣', ''],
  ['e\u0301', 'e\u0301', '"'],
  ['²', '²', '"'],
  ['𠀀', '𠀀', '"'],
  ['😀', '😀', '"'],
  ['\u00a0', '\u00a0', '"'],
  ['\u3000', '\u3000', '"'],
];

/** HTMLParser prints broken markup for these. */
const MENDED = [
  ['', '', '"'],
  [' ', ' ', '"'],
  ['\t\n ', '\t\n ', '"'],
  ['"a" and "b"', '"a" and "b"', "'"],
  ["'it's'", "'it's'", '"'],
  ['\u0001', '\u0001', '"'],
];

test.each([...AS_HTMLPARSER, ...MENDED])(
  'the raw value %j is stored as %j in the quote %j',
  (input, rawValue, quote) => {
    expect(new Attribute('a', input)).toMatchObject({ rawValue, quote });

    const document = parseFragment('<img a=1 b=2>');
    document.children[0].attributes[0].setRawValue(input);
    const readBack = parseFragment(document.toHtml()).children[0].attributes;
    expect(readBack.map((attribute) => attribute.rawValue)).toEqual([rawValue, '2']);
  },
);
