import { expect, test } from 'vitest';
import { canonicalizeUrl } from '../../../src/core/url/canonical.ts';

const E = 'http://example.com';

test.each([
  ['HTTP://Example.COM', `${E}/`],
  [`${E}:80/a#top`, `${E}/a`],
  [`${E}:8080/A`, `${E}:8080/A`],
  ['http://u:p@example.com/', `${E}/`],
  [`${E}/../a/b/../c/./d`, `${E}/a/c/d`],
  [`${E}//a//b/`, `${E}/a/b/`],
  [`${E}/a\\b`, `${E}/a/b`],
  [`${E}/%7Eu/a b`, `${E}/~u/a%20b`],
  [`${E}/%7eu/%41%2f`, `${E}/~u/A%2F`],
  [`${E}/é`, `${E}/%C3%A9`],
  [`${E}/a[1]|`, `${E}/a[1]%7C`],
  [`${E}/p;jsessionid=1`, `${E}/p`],
  [`${E}/p?&`, `${E}/p`],
  [`${E}/p?a=&b`, `${E}/p?a&b`],
  [`${E}/p?c=1&a=2`, `${E}/p?c=1&a=2`],
  [`${E}/p?q=a b/c*~`, `${E}/p?q=a%20b%2Fc%2A~`],
  [`${E}/p?w=100%`, `${E}/p?w=100%`],
  [`${E}/p?w=%%341`, `${E}/p?w=%%341`],
  [`${E}/p?a=b=c`, `${E}/p?a=b%3Dc`],
  [`${E}/p?PHPSESSID=1&x=2`, `${E}/p?x=2`],
  [`${E}/p?a=1&b=2&a=3`, `${E}/p?a=1&b=2&a=3`],
  [`${E}/p?q=a+b%2b`, `${E}/p?q=a+b%2B`],
  [`${E}/?q=%ba%E9`, `${E}/?q=%BA%E9`],
  ['mailto:a@example.com', null],
  ['relative', null],
])('the canonical form of %s is %s', (url, canonical) => {
  expect(canonicalizeUrl(url)).toBe(canonical);
  if (canonical !== null) expect(canonicalizeUrl(canonical)).toBe(canonical);
});

test('a relative URL is resolved first, in the encoding of its page', () => {
  expect(canonicalizeUrl('?page=2', { base: `${E}/d/f?x=1` })).toBe(`${E}/d/f?page=2`);
  expect(canonicalizeUrl('s?k=洪', { base: E, encoding: 'gb2312' })).toBe(`${E}/s?k=%BA%E9`);
});

test.each([
  ['latin1', '%E9'],
  ['utf-16', '%C3%A9'],
])('the encoding may be given by a label such as %s', (encoding, escaped) => {
  expect(canonicalizeUrl('http://a.test/?é', { encoding })).toBe(`http://a.test/?${escaped}`);
});
