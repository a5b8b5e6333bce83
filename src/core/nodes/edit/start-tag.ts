import { asciiLowerCase, codeAt, isSpace, skipSpace } from '../../html/characters.ts';
import { AttributeCursor } from '../../lexer/attributes.ts';
import type { Syntax } from '../../lexer/syntax.ts';
import { type AttributeSpelling, bareSpelling, printSpelling, readSpelling, withQuote } from '../attribute-spelling.ts';

/** Whether the cursor's attribute is the one that an edit by this name concerns. Only XML tells cases apart. */
function isAt(cursor: AttributeCursor, name: string, syntax: Syntax): boolean {
  return syntax.xml ? cursor.name(syntax) === name : cursor.isNamed(asciiLowerCase(name));
}

export function seek(cursor: AttributeCursor, name: string, syntax: Syntax): boolean {
  while (cursor.next()) if (isAt(cursor, name, syntax)) return true;
  return false;
}

/** Replaces the attribute of that name, or adds it after the last. */
export function withAttribute(startTag: string, spelling: AttributeSpelling, syntax: Syntax): string {
  const cursor = new AttributeCursor().resetToTag(startTag, syntax);
  if (!seek(cursor, spelling.rawName, syntax)) return withAddedAttributes(startTag, [spelling], syntax);
  const rest = startTag.slice(cursor.end);
  return startTag.slice(0, cursor.nameStart) + printSpelling(spelling) + separator(spelling, rest) + rest;
}

export function withAddedAttributes(startTag: string, spellings: readonly AttributeSpelling[], syntax: Syntax): string {
  const cursor = new AttributeCursor().resetToTag(startTag, syntax);
  let end = cursor.end;
  let awaitsValue = false;
  while (cursor.next()) {
    end = cursor.end;
    awaitsValue = cursor.valueStart === end;
  }
  // `a=` at the end of a tag would take the next attribute for its value.
  let html = startTag.slice(0, end) + (awaitsValue ? '""' : '');
  let last = bareSpelling('');
  for (const spelling of spellings) {
    const closed = spelling.rawValue === '' && spelling.quote === '' ? withQuote(spelling, '"') : spelling;
    const part = ` ${printSpelling(closed)}`;
    html += separator(last, part) + part;
    last = closed;
  }
  return html + separator(last, startTag.slice(end)) + startTag.slice(end);
}

/** Duplicates go too, or the next would take the removed one's place. */
export function withoutAttribute(startTag: string, name: string, syntax: Syntax): string {
  const cursor = new AttributeCursor().resetToTag(startTag, syntax);
  let kept = startTag.slice(0, cursor.end);
  let last = bareSpelling('');
  let from = cursor.end;
  for (; cursor.next(); from = cursor.end) {
    if (isAt(cursor, name, syntax)) continue;
    const part = startTag.slice(from, cursor.end);
    kept += separator(last, part) + part;
    last = readSpelling(cursor);
  }
  return kept + separator(last, startTag.slice(from)) + startTag.slice(from);
}

/** What has to come between an attribute and the rest of its tag to keep the two apart. */
function separator({ quote, rawValue }: AttributeSpelling, rest: string): string {
  if (quote !== '' || rest[0] === '>') return '';
  if (rawValue === null && rest[skipSpace(rest, 0)] === '=') return '/';
  return isSpace(codeAt(rest, 0)) || (rawValue === null && rest[0] === '/') ? '' : ' ';
}
