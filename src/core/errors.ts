/** The base of every error that Tagscope throws on purpose. `code` is stable; `message` is for a person. */
export class TagscopeError<Code extends string = string> extends Error {
  override readonly name: string = 'TagscopeError';
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
