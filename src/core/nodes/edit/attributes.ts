import { Category, htmlCategories } from '../../html/categories.ts';
import { asciiLowerCase, codeAt, isSpace, skipSpace } from '../../html/characters.ts';
import { Name } from '../../html/names.ts';
import { AttributeCursor } from '../../lexer/attributes.ts';
import { findTagNameEnd } from '../../lexer/tag-names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import { attributeOfToken, nameOf, startTagsOf } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import {
  type AttributeSpelling,
  bareSpelling,
  printSpelling,
  readSpelling,
  withQuote,
  withValue,
} from '../attribute-spelling.ts';
import type { Document } from '../document.ts';
import { checkAttributeName, checkWritable, EditError } from './errors.ts';
import { beginRestructuring } from './structure.ts';

export function setAttribute(document: Document, node: number, name: string, value: string): void {
  const { tokens } = document.tree;
  const key = asciiLowerCase(name);
  checkWritable(value);
  for (const token of startTagsOf(document.tree, node)) {
    const cursor = tokens.attributesOf(token);
    if (!cursor.seek(key)) continue;
    if (cursor.value(tokens.syntax) === value) return;
    writeAttribute(document, node, token, withValue(readSpelling(cursor), value, tokens.syntax));
    return;
  }
  checkAttributeName(name);
  writeAttribute(document, node, ensureStartTag(document, node), withValue(bareSpelling(name), value, tokens.syntax));
}

export function removeAttribute(document: Document, node: number, name: string): void {
  const { tokens } = document.tree;
  const key = asciiLowerCase(name);
  for (const token of startTagsOf(document.tree, node)) {
    if (attributeOfToken(tokens, token, key) !== null)
      respell(document, node, token, withoutAttribute(tokens.htmlOf(token), key));
  }
}

/** Replaces the attribute of that name in one start tag, or adds it after the last. */
export function writeAttribute(document: Document, node: number, token: number, spelling: AttributeSpelling): void {
  respell(document, node, token, withAttribute(document.tokens.htmlOf(token), spelling));
}

/** An implied element has to be written out before it can have a name or attributes of its own. */
export function ensureStartTag(document: Document, node: number): number {
  const { table, tokens } = document.tree;
  if (table.ownToken(node) === NONE) {
    beginRestructuring(document);
    table.setOwnToken(node, tokens.add(TokenType.StartTag, `<${nameOf(document.tree, node)}>`));
    table.unmark(node, Info.Implied);
    document.edits.recordRisky(node);
  }
  if (tokens.typeOf(table.ownToken(node)) !== TokenType.StartTag) {
    throw new EditError(
      'invalid-place',
      `${tokens.htmlOf(table.ownToken(node))} is not a start tag, so it cannot be edited as one.`,
    );
  }
  return table.ownToken(node);
}

function respell(document: Document, node: number, token: number, html: string): void {
  document.tokens.respell(token, html);
  document.attributeLists.refresh(node, token);
  if (affectsParsing(document.tree.table.name(node))) document.edits.recordRisky(node);
  else document.edits.revision++;
}

/** The parser looks at the attributes of these. Links never pile up as other formatting elements can. */
function affectsParsing(name: Name): boolean {
  if (name === Name.input || name === Name.base || name === Name['annotation-xml']) return true;
  return name !== Name.a && (htmlCategories(name) & Category.Formatting) !== 0;
}

function cursorIn(startTag: string): AttributeCursor {
  return new AttributeCursor().reset(startTag, findTagNameEnd(startTag, 2));
}

function withAttribute(startTag: string, spelling: AttributeSpelling): string {
  const cursor = cursorIn(startTag);
  if (!cursor.seek(asciiLowerCase(spelling.rawName))) return withAddedAttributes(startTag, [spelling]);
  return startTag.slice(0, cursor.nameStart) + follow(spelling, startTag.slice(cursor.end));
}

export function withAddedAttributes(startTag: string, spellings: readonly AttributeSpelling[]): string {
  const cursor = cursorIn(startTag);
  let end = cursor.end;
  let awaitsValue = false;
  while (cursor.next()) {
    end = cursor.end;
    awaitsValue = cursor.valueStart === end;
  }
  // `a=` just before the `>` would take the next attribute for its value.
  const head = startTag.slice(0, end) + (awaitsValue ? '""' : '');
  const quoted = (spelling: AttributeSpelling): AttributeSpelling =>
    spelling.rawValue === '' && spelling.quote === '' ? withQuote(spelling, '"') : spelling;
  const parts = [...spellings.map((spelling) => ` ${printSpelling(quoted(spelling))}`), startTag.slice(end)];
  return (
    head +
    spellings.map((spelling, index) => parts[index] + separator(quoted(spelling), parts[index + 1])).join('') +
    parts[spellings.length]
  );
}

function withoutAttribute(startTag: string, key: string): string {
  const cursor = cursorIn(startTag);
  let kept = startTag.slice(0, cursor.end);
  let last: AttributeSpelling = bareSpelling('');
  let from = cursor.end;
  for (; cursor.next(); from = cursor.end) {
    if (cursor.isNamed(key)) continue;
    const part = startTag.slice(from, cursor.end);
    kept += separator(last, part) + part;
    last = readSpelling(cursor);
  }
  return kept + separator(last, startTag.slice(from)) + startTag.slice(from);
}

function follow(spelling: AttributeSpelling, rest: string): string {
  return printSpelling(spelling) + separator(spelling, rest) + rest;
}

/** What has to come between an attribute and the rest of its tag to keep the two apart. */
function separator({ quote, rawValue }: AttributeSpelling, rest: string): string {
  if (quote !== '' || rest[0] === '>') return '';
  if (rawValue === null && rest[skipSpace(rest, 0)] === '=') return '/';
  return isSpace(codeAt(rest, 0)) || (rawValue === null && rest[0] === '/') ? '' : ' ';
}
