import { clip } from '../kit/format.ts';

/** A value, cut around the part in which it differs from the other side's. */
export interface Edit {
  before: string;
  changed: string;
  after: string;
}

const isLowSurrogate = (text: string, index: number): boolean => /[\udc00-\udfff]/.test(text.charAt(index));

/** Keeps `length` characters of the part that differs, and a quarter as many on each side of it. */
export function cutEdit(text: string, other: string, length: number): Edit {
  const shorter = Math.min(text.length, other.length);
  let start = 0;
  while (start < shorter && text[start] === other[start]) start++;
  let tail = 0;
  while (tail < shorter - start && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  if (isLowSurrogate(text, start)) start--;
  if (isLowSurrogate(text, text.length - tail)) tail--;
  const context = length >> 2;
  const before = text.slice(Math.max(0, start - context), start).toWellFormed();
  return {
    before: start > context ? `…${before}` : before,
    changed: clip(text.slice(start, text.length - tail), length),
    after: clip(text.slice(text.length - tail), context),
  };
}
