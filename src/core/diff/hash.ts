// Hashes are integers of 52 bits, so that a plain number holds one and two pages' worth of them do not collide.

import { Char, isSpace, lowerCode } from '../html/characters.ts';

/** What a stretch of text holds. */
export enum Holds {
  NonSpace = 1,
  /** A character that may not stand for itself, so that the source has to be decoded first. */
  Escape = 2,
  Capital = 4,
  /** XML turns these into spaces in an attribute. */
  TabOrNewline = 8,
}

const ESCAPES: number[] = [Char.Ampersand, Char.LessThan, Char.CarriageReturn, Char.Null];

const HOLDS = new Uint8Array(0x10000).fill(Holds.NonSpace);
for (let code = 0; code <= Char.LastAscii; code++) {
  if (isSpace(code)) HOLDS[code] = code === Char.Space ? 0 : Holds.TabOrNewline;
  if (ESCAPES.includes(code)) HOLDS[code] |= Holds.Escape;
  if (lowerCode(code) !== code) HOLDS[code] |= Holds.Capital;
}

const HIGH_UNIT = 2 ** 32;
export const HASH_RANGE = 2 ** 52;

function stirLow(state: number, word: number): number {
  const product = Math.imul(state ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function stirHigh(state: number, word: number): number {
  const product = Math.imul(state + word, 0x85ebca77);
  return product ^ (product >>> 13);
}

function join(low: number, high: number): number {
  return (stirHigh(high, low) >>> 12) * HIGH_UNIT + (stirLow(low, high) >>> 0);
}

/** The order of the two matters. */
export function combine(first: number, second: number): number {
  const low = stirLow(stirLow(0x2545f491, first | 0), second | 0);
  const high = stirHigh(stirHigh(first | 0, (first / HIGH_UNIT) | 0), (second / HIGH_UNIT) | 0);
  return join(low, high);
}

/** Hashes text without slicing it, and notes on the way what it holds. */
export class TextHasher {
  /** Of the text that was hashed last. */
  holds: Holds | 0 = 0;

  hash(source: string, start = 0, end: number = source.length): number {
    let low = 0x1b873593 ^ (end - start);
    let high = 0x27d4eb2f;
    let holds = 0;
    for (let offset = start; offset < end; offset += 2) {
      const first = source.charCodeAt(offset);
      const second = offset + 1 < end ? source.charCodeAt(offset + 1) : first;
      holds |= HOLDS[first] | HOLDS[second];
      low = stirLow(low, first | (second << 16));
      high = stirHigh(high, first | (second << 16));
    }
    this.holds = holds;
    return join(low, high);
  }
}
