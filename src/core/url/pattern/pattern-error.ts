import { TagscopeError } from '../../errors.ts';

const MESSAGES = {
  'unclosed-bracket': 'This [ is never closed. Write \\[ for a plain bracket',
  'unmatched-close': 'This ] closes nothing. Write \\] for a plain bracket',
  'descending-range': 'This range runs backwards. Put the smaller end first',
  'mixed-case-range': 'This range mixes upper and lower case',
  'zero-step': 'This range has a step of 0',
} as const;

export type PatternErrorCode = keyof typeof MESSAGES;

export class PatternError extends TagscopeError<PatternErrorCode> {
  override readonly name: string = 'PatternError';
  readonly pattern: string;
  /** The offset of the fault in `pattern`, from 0. */
  readonly position: number;

  constructor(code: PatternErrorCode, pattern: string, position: number) {
    super(code, `${MESSAGES[code]} (column ${position + 1}).`);
    this.pattern = pattern;
    this.position = position;
  }
}
