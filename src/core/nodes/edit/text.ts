import { NamespaceId } from '../../html/names.ts';
import { escapeText } from '../../html/references.ts';
import { findCommentEnd } from '../../lexer/comments.ts';
import { contentTypeOf, findRawTextEnd } from '../../lexer/raw-text.ts';
import { readText } from '../../lexer/text.ts';
import { type Tokens, TokenType } from '../../lexer/tokens.ts';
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
  checkWritable(text);
  if (text === textOf(tree, node)) return;
  const [first, ...others] = tokensOf(tree, node);
  const isRaw = tree.tokens.typeOf(first) === TokenType.RawText;
  if (isRaw) checkRawText(text, nameOf(tree, rawTextOwner(document, node)));
  else if (tree.tokens.typeOf(first) !== TokenType.EscapableRawText) tree.tokens.retype(first, TokenType.Text);
  tree.tokens.respell(first, respellText(tree.tokens, first, text));
  for (const token of others) tree.tokens.respell(token, '');
  document.edits.recordRisky(node);
}

/** Keeps the spelling of as much of the start and the end as still reads the same. */
function respellText(tokens: Tokens, token: number, text: string): string {
  const type = tokens.typeOf(token);
  const read = (html: string): string => readText(html, type, tokens.syntax, '');
  const spell = type === TokenType.RawText ? String : escapeText;
  const written = tokens.htmlOf(token);
  if (!/[&\r]/.test(written) || (type !== TokenType.RawText && written.includes('<'))) return spell(text);

  const units = written.match(/&#?\w+;?|\r\n|[\s\S]/gu) ?? [];
  let [head, tail, start, end] = [0, units.length, 0, text.length];
  while (head < tail && text.startsWith(read(units[head]), start)) start += read(units[head++]).length;
  while (head < tail && end - read(units[tail - 1]).length >= start && text.endsWith(read(units[tail - 1]), end)) {
    end -= read(units[--tail]).length;
  }
  const spliced = units.slice(0, head).join('') + spell(text.slice(start, end)) + units.slice(tail).join('');
  // The new part can run into a kept one, as `;` does into `&copy`.
  return read(spliced) === text ? spliced : spell(text);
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
  const { tokens, table } = document.tree;
  const token = table.ownToken(node);
  const html = spellRemark(text, tokens.syntax.xml, tokens.htmlOf(token).startsWith('<?'));
  if (html === null || text.includes('\r')) {
    throw new EditError('unwritable-text', 'A comment cannot hold a CR, or anything that would end it.');
  }
  tokens.respell(token, html);
  document.edits.recordRisky(node);
}

/** A processing instruction stays one for as long as its text allows. */
function spellRemark(text: string, isXml: boolean, wasInstruction: boolean): string | null {
  if (wasInstruction && /^\?[^>]*\?$/.test(text)) return `<${text}>`;
  const html = `<!--${text}-->`;
  return findCommentEnd(html, 0) !== html.length || (isXml && /--|-$/.test(text)) ? null : html;
}
