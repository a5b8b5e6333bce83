import { Char, codeAt, isLetter, isWordAt } from '../html/characters.ts';
import { Name } from '../html/names.ts';
import { checkLimit } from '../limits.ts';
import { AttributeCursor, skipPlainAttributes } from './attributes.ts';
import { findCommentEnd, findEndOf } from './comments.ts';
import { DOCTYPE_OPENER, findDoctypeEnd } from './doctype.ts';
import { findRawTextEnd } from './raw-text.ts';
import type { Syntax } from './syntax.ts';
import { TagNames } from './tag-names.ts';
import { CDATA_CLOSER, CDATA_OPENER, EMPTY_END_TAG, isEmptyEndTagAt } from './text.ts';
import { Tokens, TokenType } from './tokens.ts';

/**
 * The standard's tokenizer, a token at a time. It finds only where each token ends; what a token says is worked out
 * when someone reads it. A builder drives it, since the tree decides where raw text and CDATA sections can be.
 */
export class Tokenizer {
  readonly source: string;
  readonly tokens: Tokens;
  readonly names: TagNames;
  /** The current token. At the end of input its index is the count of tokens. */
  index = -1;
  type: TokenType = TokenType.EndOfInput;
  start = 0;
  end = 0;
  /** Of the current tag. */
  name: Name = Name.none;
  selfClosing = false;
  private readonly syntax: Syntax;
  private readonly allowsCdata: () => boolean;
  private readonly attributes = new AttributeCursor();

  constructor(source: string, syntax: Syntax, allowsCdata: () => boolean) {
    checkLimit('source', source.length);
    this.source = source;
    this.syntax = syntax;
    this.allowsCdata = allowsCdata;
    this.tokens = new Tokens(source, syntax);
    this.names = new TagNames(syntax);
  }

  next(): TokenType {
    const { source, end: start } = this;
    if (start >= source.length) return this.reachEnd();
    if (source.charCodeAt(start) !== Char.LessThan) return this.take(TokenType.Text, this.findTextEnd(start));
    const code = codeAt(source, start + 1);
    const isEndTag = code === Char.Slash;
    if (!this.startsName(isEndTag ? codeAt(source, start + 2) : code)) return this.nextOtherMarkup();
    return this.nextTag(isEndTag ? TokenType.EndTag : TokenType.StartTag, isEndTag ? start + 2 : start + 1);
  }

  nextTag(type: TokenType, nameStart: number): TokenType {
    const { source, names } = this;
    this.name = names.read(source, nameStart);
    this.selfClosing = false;
    let end = names.end + 1;
    if (names.endCode !== Char.GreaterThan) {
      end = skipPlainAttributes(this.tokens.masked, names.end);
      if (end === 0) return this.finishOddTag(type);
      this.selfClosing = source.charCodeAt(end - 2) === Char.Slash;
    }
    return this.take(type, end);
  }

  private finishOddTag(type: TokenType): TokenType {
    const { source, attributes } = this;
    for (attributes.reset(source, this.names.end, this.tokens.masked); attributes.next(); );
    this.selfClosing = attributes.selfClosing;
    const isCutOff = attributes.end === source.length;
    return isCutOff ? this.take(TokenType.Dropped, source.length) : this.take(type, attributes.end + 1);
  }

  html(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Where the raw text of the current start tag's element ends. */
  findRawTextEnd(): number {
    // Nothing ends plain text, but a serializer writes an end tag for it all the same.
    if (this.name === Name.plaintext && !this.syntax.keepsControls) return this.source.length;
    return findRawTextEnd(this.source, this.end, this.names.textOf(this.name));
  }

  /** Makes the source from the end of the current token up to `end` the next one. */
  take(type: TokenType, end: number): TokenType {
    this.index++;
    this.type = type;
    this.start = this.end;
    this.end = end;
    this.tokens.push(type, this.start);
    return type;
  }

  /** Ends the current text token early; the rest of it becomes the next token. */
  cutText(end: number): void {
    this.end = end;
  }

  retype(type: TokenType): void {
    this.type = type;
    this.tokens.retype(this.index, type);
  }

  private reachEnd(): TokenType {
    this.index = this.tokens.count;
    this.start = this.end;
    this.type = TokenType.EndOfInput;
    return this.type;
  }

  private startsName(code: number): boolean {
    return isLetter(code) || (this.syntax.xml && (code === Char.Underscore || code > Char.LastAscii));
  }

  /** `start` is text, whatever it is. */
  private findTextEnd(start: number): number {
    const { source } = this;
    let open = start;
    do open = source.indexOf('<', open + 1);
    while (open !== -1 && !this.startsMarkup(open));
    return open === -1 ? source.length : open;
  }

  private startsMarkup(open: number): boolean {
    const { source } = this;
    const code = codeAt(source, open + 1);
    if (code === Char.Slash) return open + 2 < source.length && source.charCodeAt(open + 2) !== Char.GreaterThan;
    return isLetter(code) || this.startsRareMarkup(code);
  }

  private startsRareMarkup(code: number): boolean {
    if (code === Char.Exclamation || code === Char.Question || this.startsName(code)) return true;
    return code === Char.Percent && this.syntax.serverTags;
  }

  private nextOtherMarkup(): TokenType {
    const { source, syntax, end: start } = this;
    if (isEmptyEndTagAt(source, start)) return this.take(TokenType.Dropped, start + EMPTY_END_TAG.length);
    if (!this.startsMarkup(start)) return this.take(TokenType.Text, this.findTextEnd(start));
    if (source.startsWith('<!--', start)) return this.take(TokenType.Comment, findCommentEnd(source, start));
    if (isWordAt(source, start, DOCTYPE_OPENER)) {
      this.name = Name['!doctype'];
      return this.take(TokenType.Doctype, findDoctypeEnd(source, start, syntax));
    }
    if (source.startsWith(CDATA_OPENER, start) && (syntax.xml || this.allowsCdata())) {
      const textStart = start + CDATA_OPENER.length;
      const isEmpty = textStart === source.length || source.startsWith(CDATA_CLOSER, textStart);
      return this.take(isEmpty ? TokenType.Dropped : TokenType.Cdata, findEndOf(source, CDATA_CLOSER, textStart));
    }
    const mark = source[start + 1];
    if (syntax.serverTags && (mark === '%' || mark === '?')) {
      const variant = source[start + 2];
      this.name = this.names.intern(mark === '%' && (variant === '=' || variant === '@') ? mark + variant : mark);
      return this.take(TokenType.ServerTag, findEndOf(source, `${mark}>`, start + 2));
    }
    return this.take(TokenType.Comment, findEndOf(source, syntax.xml && mark === '?' ? '?>' : '>', start));
  }
}
