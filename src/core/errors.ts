/** The base of every error that Tagscope throws on purpose. `code` is stable; `message` is for a person. */
export class TagscopeError<Code extends string = string> extends Error {
  override readonly name: string = 'TagscopeError';
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export class ArgumentError extends TagscopeError<'invalid-input' | 'invalid-url' | 'invalid-option'> {
  override readonly name: string = 'ArgumentError';
}

/** For callers that no type checker has stopped. */
export function wrongArgument(expected: string, given: unknown): ArgumentError {
  const found = given === null ? 'null' : typeof given === 'object' ? given.constructor?.name : typeof given;
  return new ArgumentError('invalid-input', `Expected ${expected}, but got ${found}.`);
}

export function checkString(given: unknown, expected: string): asserts given is string {
  if (typeof given !== 'string') throw wrongArgument(expected, given);
}

export function checkChoice(option: string, given: string, choices: readonly string[]): void {
  if (choices.includes(given)) return;
  throw new ArgumentError(
    'invalid-option',
    `${option} cannot be ${JSON.stringify(given)}. Choose from: ${choices.join(', ')}.`,
  );
}
