import { expect, test } from 'vitest';
import { findResponse, recoverBytes } from '../../src/extension/panel/match-response.ts';

const URL = 'https://example.com/page';
const traits = { url: `${URL}#part`, navigationStart: 1000, responseStart: 1500 };

test.each([
  { rule: 'the request made during the navigation', url: URL, startTime: 1200, isFound: true },
  { rule: 'one whose clock is a little behind', url: URL, startTime: 990, isFound: true },
  { rule: 'not an earlier visit', url: URL, startTime: 900, isFound: false },
  { rule: 'not a later request', url: URL, startTime: 1600, isFound: false },
  { rule: 'not another address', url: `${URL}?2`, startTime: 1200, isFound: false },
])("a document's response is $rule", ({ url, startTime, isFound }) => {
  expect(findResponse([{ url, startTime }], traits) !== undefined).toBe(isFound);
});

test.each([
  { rule: 'UTF-8', text: 'aé', size: 3, bytes: [0x61, 0xc3, 0xa9] },
  { rule: 'one character per byte', text: 'a\xd6\xd0', size: 3, bytes: [0x61, 0xd6, 0xd0] },
  { rule: 'not from decoded GBK', text: 'a中', size: 3, bytes: undefined },
  { rule: 'not from a single-byte encoding other than Latin-1', text: 'aя', size: 2, bytes: undefined },
  { rule: 'not where bytes were replaced', text: '\ufffd', size: 3, bytes: undefined },
])('bytes are recovered: $rule', ({ text, size, bytes }) => {
  expect(recoverBytes(text, size)).toEqual(bytes && Uint8Array.from(bytes));
});
