export { Lexer, type LexerOptions } from './lexer.ts';
export { ArgumentError, type FragmentOptions, type ParseOptions } from './options.ts';
export { parse, parseFragment } from './parse.ts';
