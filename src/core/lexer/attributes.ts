import { decodeHTMLAttribute } from 'entities/decode';
import { Char, codeAt, endsTagName, isSpace, isWordAt, normalizeControls } from '../html/characters.ts';
import { maskServerCode } from './server-code.ts';
import type { Syntax } from './syntax.ts';
import { findTagNameEnd, normalizeName } from './tag-names.ts';

export const NO_VALUE = -1;

/** The count is bounded because a regular expression keeps a stack entry per repeat. */
const PLAIN_ATTRIBUTES = /(?:[\t\n\r ]+[a-zA-Z:-]+=(?:"[^"]*"|'[^']*')){0,99} ?\/?>/y;

/** Where a tag ends whose attributes all read `name="value"`, as nearly all do; 0 for any other tag. */
export function skipPlainAttributes(source: string, tagNameEnd: number): number {
  PLAIN_ATTRIBUTES.lastIndex = tagNameEnd;
  return PLAIN_ATTRIBUTES.test(source) ? PLAIN_ATTRIBUTES.lastIndex : 0;
}

/**
 * Steps through the attributes of a tag. The lexer runs it only to find where the tag ends and stores nothing;
 * whoever reads an attribute runs it again.
 */
export class AttributeCursor {
  source = '';
  nameStart = 0;
  nameEnd = 0;
  /** Inside the quotes, or `NO_VALUE` when there is no `=`. */
  valueStart = 0;
  valueEnd = 0;
  /** Where the attribute ends. After the last one, where the tag's `>` is, or the source's length if it has none. */
  end = 0;
  /** After the last attribute, whether the tag ends in `/>`. */
  selfClosing = false;

  /** What is stepped through: the source, with any server code masked. */
  private scanned = '';

  /** For a tag that is a string of its own. Its second character is a letter or a slash; neither ends the name. */
  resetToTag(tag: string, syntax: Syntax): this {
    return this.reset(tag, findTagNameEnd(tag, 2), maskServerCode(tag, syntax));
  }

  reset(source: string, tagNameEnd: number, scanned: string): this {
    this.source = source;
    this.scanned = scanned;
    this.end = tagNameEnd;
    return this;
  }

  next(): boolean {
    const source = this.scanned;
    let offset = this.end;
    let code = codeAt(source, offset);
    let afterSlash = false;
    while (isSpace(code) || code === Char.Slash) {
      afterSlash = code === Char.Slash;
      code = codeAt(source, ++offset);
    }
    if (code === Char.GreaterThan || code === Char.EndOfInput) {
      this.selfClosing = afterSlash;
      this.end = offset;
      return false;
    }

    // The first character belongs to the name even if it is `=`.
    this.nameStart = offset;
    do code = codeAt(source, ++offset);
    while (code > Char.GreaterThan || !(code === Char.Equals || code === Char.EndOfInput || endsTagName(code)));
    this.nameEnd = offset;

    while (isSpace(code)) code = codeAt(source, ++offset);
    if (code !== Char.Equals) {
      this.valueStart = NO_VALUE;
      this.end = this.nameEnd;
      return true;
    }
    do code = codeAt(source, ++offset);
    while (isSpace(code));

    if (code === Char.DoubleQuote || code === Char.SingleQuote) {
      const close = source.indexOf(code === Char.DoubleQuote ? '"' : "'", offset + 1);
      this.valueStart = offset + 1;
      this.valueEnd = close === -1 ? source.length : close;
      this.end = close === -1 ? source.length : close + 1;
    } else {
      this.valueStart = offset;
      while (code !== Char.GreaterThan && code !== Char.EndOfInput && !isSpace(code)) code = codeAt(source, ++offset);
      this.valueEnd = offset;
      this.end = offset;
    }
    return true;
  }

  /** Whether the attribute has this name, given in lower case, in any case. */
  isNamed(name: string): boolean {
    return this.nameEnd - this.nameStart === name.length && isWordAt(this.source, this.nameStart, name);
  }

  /** Moves to the first attribute of a name, given in lower case. */
  seek(name: string): boolean {
    while (this.next()) if (this.isNamed(name)) return true;
    return false;
  }

  name(syntax: Syntax): string {
    return normalizeName(this.source.slice(this.nameStart, this.nameEnd), syntax);
  }

  value(syntax: Syntax): string {
    if (this.valueStart === NO_VALUE) return '';
    return decodeAttributeValue(this.source.slice(this.valueStart, this.valueEnd), syntax);
  }
}

const NEEDS_DECODING = /[&\0\t\n\r]/;

export function decodeAttributeValue(rawValue: string, syntax: Syntax): string {
  if (!NEEDS_DECODING.test(rawValue)) return rawValue;
  if (syntax.keepsControls) return decodeHTMLAttribute(rawValue);
  const value = syntax.xml ? rawValue.replace(/\r\n|[\t\n\r]/g, ' ') : normalizeControls(rawValue, '\ufffd');
  return decodeHTMLAttribute(value);
}
