import { NamespaceId } from '../../html/names.ts';
import { escapeText } from '../../html/references.ts';
import { findCommentEnd } from '../../lexer/comments.ts';
import { contentTypeOf, findRawTextEnd } from '../../lexer/raw-text.ts';
import { TokenType } from '../../lexer/tokens.ts';
import { nameOf, textOf, tokensOf } from '../../tree/reading.ts';
import { NONE } from '../../tree/table.ts';
import type { Document } from '../document.ts';
import { checkWritable, EditError } from './errors.ts';

/** How the content of a node is lexed. */
export function contentTypeIn({ tree, scripting }: Document, parent: number): TokenType {
  const isHtml = parent !== NONE && !tree.tokens.syntax.xml && tree.table.namespace(parent) === NamespaceId.Html;
  return isHtml ? contentTypeOf(tree.table.name(parent), scripting) : TokenType.Text;
}

export function setText(document: Document, node: number, text: string): void {
  const { tree } = document;
  if (text === textOf(tree, node)) return;
  checkWritable(text);
  const [first, ...others] = tokensOf(tree, node);
  const isRaw = tree.tokens.typeOf(first) === TokenType.RawText;
  if (isRaw) checkRawText(text, nameOf(tree, rawTextOwner(document, node)));
  else if (tree.tokens.typeOf(first) !== TokenType.EscapableRawText) tree.tokens.retype(first, TokenType.Text);
  tree.tokens.respell(first, isRaw ? text : escapeText(text));
  for (const token of others) tree.tokens.respell(token, '');
  document.edits.recordRisky(node);
}

function rawTextOwner({ tree: { table, nesting } }: Document, node: number): number {
  const owner = nesting === 'flat' ? table.previousSibling(node) : table.parent(node);
  return owner === NONE ? node : owner;
}

/** Raw text has no escapes, so some of it cannot be written at all. */
function checkRawText(text: string, name: string): void {
  if (text.includes('\r')) throw new EditError('unwritable-text', `A CR in a <${name}> would read back as LF.`);
  if (name !== '' && name !== 'plaintext' && findRawTextEnd(`${text}</${name}>`, 0, name) !== text.length) {
    throw new EditError('unwritable-text', `This text would move the end of its <${name}>.`);
  }
}

export function setRemarkText(document: Document, node: number, text: string): void {
  if (text === textOf(document.tree, node)) return;
  checkWritable(text);
  const html = `<!--${text}-->`;
  if (findCommentEnd(html, 0) !== html.length || text.includes('\r')) {
    throw new EditError('unwritable-text', 'A comment cannot hold a CR, or anything that would end it.');
  }
  document.tokens.respell(document.tree.table.ownToken(node), html);
  document.edits.recordRisky(node);
}
