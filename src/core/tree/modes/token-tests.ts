import { Name } from '../../html/names.ts';
import type { Tokenizer } from '../../lexer/tokenizer.ts';
import { TokenType } from '../../lexer/tokens.ts';

export function isStartTag(token: Tokenizer, name: Name): boolean {
  return token.type === TokenType.StartTag && token.name === name;
}

export function isEndTag(token: Tokenizer, name: Name): boolean {
  return token.type === TokenType.EndTag && token.name === name;
}

/** Before the body, these end tags act as content does, and any other is ignored. */
export function isIgnoredBeforeBody({ type, name }: Tokenizer): boolean {
  return type === TokenType.EndTag && name !== Name.body && name !== Name.html && name !== Name.br;
}

/** The start tags that later modes hand to "in head". */
export function isHeadContent({ type, name }: Tokenizer): boolean {
  return type === TokenType.StartTag && HEAD_CONTENT.has(name);
}

const HEAD_CONTENT: ReadonlySet<Name> = new Set([
  Name.base,
  Name.basefont,
  Name.bgsound,
  Name.link,
  Name.meta,
  Name.noframes,
  Name.script,
  Name.style,
  Name.template,
  Name.title,
]);
