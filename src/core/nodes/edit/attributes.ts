import { Category, htmlCategories } from '../../html/categories.ts';
import { Name } from '../../html/names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import { nameOf, startTagsOf } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import { type AttributeSpelling, bareSpelling, readSpelling, withValue } from '../attribute-spelling.ts';
import type { Document } from '../document.ts';
import { checkName, checkWritable, EditError } from './errors.ts';
import { seek, withAttribute, withoutAttribute } from './start-tag.ts';
import { beginRestructuring } from './structure.ts';

export function setAttribute(document: Document, node: number, name: string, value: string): void {
  const { tokens } = document.tree;
  const { syntax } = tokens;
  checkWritable(value);
  for (const token of startTagsOf(document.tree, node)) {
    const cursor = tokens.attributesOf(token);
    if (!seek(cursor, name, syntax)) continue;
    if (cursor.value(syntax) !== value)
      writeAttribute(document, node, token, withValue(readSpelling(cursor), value, syntax));
    return;
  }
  checkName(name, 'attribute', syntax);
  writeAttribute(document, node, ensureStartTag(document, node), withValue(bareSpelling(name), value, syntax));
}

export function removeAttribute(document: Document, node: number, name: string): void {
  const { tokens } = document.tree;
  for (const token of startTagsOf(document.tree, node)) {
    if (!seek(tokens.attributesOf(token), name, tokens.syntax)) continue;
    respell(document, node, token, withoutAttribute(tokens.htmlOf(token), name, tokens.syntax));
  }
}

/** Replaces the attribute of that name in one start tag, or adds it after the last. */
export function writeAttribute(document: Document, node: number, token: number, spelling: AttributeSpelling): void {
  respell(document, node, token, withAttribute(document.tokens.htmlOf(token), spelling, document.tokens.syntax));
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
  if (name === Name.input || name === Name['annotation-xml']) return true;
  return name !== Name.a && (htmlCategories(name) & Category.Formatting) !== 0;
}
