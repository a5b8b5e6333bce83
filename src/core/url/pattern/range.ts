import { PatternError } from './pattern-error.ts';

const RANGE = /^(?:(\d+)-(\d+)|([a-zA-Z])-([a-zA-Z]))(?::(\d+))?$/;
const FIRST_LOWERCASE = 0x61n;

/** `08-11`, `0-100:5` or `a-e`. The ends are big integers because identifiers in URLs often pass 2^53. */
export class Range {
  readonly count: bigint;

  private constructor(
    private readonly first: bigint,
    private readonly last: bigint,
    private readonly step: bigint,
    /** The least number of digits, or 'letter'. */
    private readonly width: number | 'letter',
  ) {
    this.count = (last - first) / step + 1n;
  }

  /** The range that `pattern` spells from `start` to `end`, or null if that is ordinary text. */
  static read(pattern: string, start: number, end: number): Range | null {
    const match = RANGE.exec(pattern.slice(start, end));
    if (!match) return null;
    const [, firstNumber, lastNumber, firstLetter, lastLetter, step = '1'] = match;
    const first = BigInt(firstNumber ?? firstLetter.charCodeAt(0));
    const last = BigInt(lastNumber ?? lastLetter.charCodeAt(0));
    if (firstLetter && first < FIRST_LOWERCASE !== last < FIRST_LOWERCASE) {
      throw new PatternError('mixed-case-range', pattern, start);
    }
    if (first > last) throw new PatternError('descending-range', pattern, start);
    if (BigInt(step) === 0n) throw new PatternError('zero-step', pattern, end - step.length);
    return new Range(first, last, BigInt(step), firstNumber?.length ?? 'letter');
  }

  at(index: bigint): string {
    return this.spell(this.first + index * this.step);
  }

  /** Adds to `ends` each offset at which a member of the range that begins at `start` in `text` stops. */
  addEnds(text: string, start: number, ends: Set<number>): void {
    const limit = Math.min(text.length, start + this.spell(this.last).length);
    for (let end = start + 1; end <= limit; end++) {
      if (this.has(text.slice(start, end))) ends.add(end);
    }
  }

  private has(spelling: string): boolean {
    if (this.width !== 'letter' && !/^\d+$/.test(spelling)) return false;
    const value = BigInt(this.width === 'letter' ? spelling.charCodeAt(0) : spelling);
    const isMember = value >= this.first && value <= this.last && (value - this.first) % this.step === 0n;
    return isMember && this.spell(value) === spelling;
  }

  private spell(value: bigint): string {
    return this.width === 'letter' ? String.fromCharCode(Number(value)) : String(value).padStart(this.width, '0');
  }
}
