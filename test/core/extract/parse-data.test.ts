import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseContent } from '../../../src/core/extract/index.ts';
import { parse } from '../../../src/core/parse/parse.ts';

const url = 'https://example.com/d/f';
const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR<a href=x>', 'latin1');

function read(content, contentType?) {
  const data = parseContent(Buffer.from(content, 'latin1'), { url, contentType });
  return { ...data, outgoingLinks: data.outgoingLinks.map((link) => link.url) };
}

test('HTML gives its source, text, title, meta tags, links and charset', () => {
  const html = '<title>T</title><meta name=Author content=x><meta name=author content=A><a href=@b>caf\xe9</a>';
  expect(read(html, 'TEXT/HTML; charset=latin1')).toEqual({
    kind: 'html',
    html,
    text: 'café',
    title: 'T',
    metaTags: { author: 'A' },
    outgoingLinks: ['https://example.com/d/@b'],
    charset: 'windows-1252',
  });
});

test.each([
  [
    'application/xhtml+xml',
    '<html xmlns="http://www.w3.org/1999/xhtml"><head><title>T</title><script/></head><body><a href="/a">b</a></body></html>',
  ],
  [
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"><title>T</title><a xlink:href="/a"><text>b</text></a></svg>',
  ],
])('%s is read as XML', (contentType, content) => {
  expect(read(content, contentType)).toMatchObject({
    kind: 'xml',
    title: 'T',
    text: 'b',
    outgoingLinks: ['https://example.com/a'],
  });
});

test('a style sheet gives its links, each on its own host', () => {
  const css = '@charset "koi8-r";@import "a.css";\n/* url(x) */ p{b:url(//cdn.org/\xc1.png)}';
  expect(read(css, 'text/css')).toMatchObject({
    kind: 'css',
    charset: 'KOI8-R',
    outgoingLinks: ['https://example.com/d/a.css', 'https://cdn.org/%D0%B0.png'],
  });
  expect(parseContent(css, { contentType: 'text/css' }).outgoingLinks[1]).toMatchObject({ line: 2, column: 18 });
});

test.each([
  ['See http://a.org/x.', ['http://a.org/x']],
  ['(https://a.org/x_(y)), or <ftp://b.org>', ['https://a.org/x_(y)', 'ftp://b.org/']],
  ['[http://a.org](http://b.org)', ['http://a.org/', 'http://b.org/']],
  ['www.a.org, me@www.x.org, <a href=x>', ['http://www.a.org/']],
  ['{"a":"http://a.org/?b=1"}', ['http://a.org/?b=1']],
])('the text %j holds %j', (text, outgoingLinks) => {
  expect(read(text, 'text/plain')).toMatchObject({ kind: 'text', text, outgoingLinks });
});

test.each([
  ['application/json', '{}', 'text'],
  ['application/javascript', '1', 'text'],
  ['application/rss+xml', '<rss/>', 'xml'],
  [undefined, 'BMW <b>\x01', 'html'],
  ['text/html', '<span>a\0b', 'html'],
  ['nonsense', '<!DOCTYPE html>\0', 'html'],
])('content of type %s, %j, is %s', (contentType, content, kind) => {
  expect(read(content, contentType).kind).toBe(kind);
});

test.each([
  { mediaType: 'image/png', bytes: PNG },
  { mediaType: 'image/png', bytes: PNG, contentType: 'text/html' },
  { mediaType: 'application/pdf', bytes: Buffer.from('%PDF-1.7\n<a href=x>') },
  { mediaType: 'application/x-gzip', bytes: gzipSync('<a href=x>') },
  { mediaType: 'application/octet-stream', bytes: Buffer.from([1, 0, 2]) },
  { mediaType: 'font/woff2', bytes: Buffer.from('<a href=x>'), contentType: 'font/woff2' },
])('$mediaType is named as binary and never parsed', ({ mediaType, bytes, contentType }) => {
  expect(parseContent(bytes, { contentType })).toEqual({ kind: 'binary', mediaType, outgoingLinks: [] });
  expect(() => parse(bytes, { contentType })).toThrow(
    expect.objectContaining({ code: 'binary', message: expect.stringContaining(mediaType) }),
  );
});
