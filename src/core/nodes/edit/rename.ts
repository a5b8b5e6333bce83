import { findTagNameEnd, normalizeName } from '../../lexer/tag-names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import { isVoid, nameOf } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import type { Document } from '../document.ts';
import { ensureStartTag } from './attributes.ts';
import { checkName, EditError } from './errors.ts';

/** A start or end tag with another name and all else as it was. */
export function withTagName(tag: string, name: string): string {
  return tag.slice(0, tag[1] === '/' ? 2 : 1) + name + tag.slice(findTagNameEnd(tag, 2));
}

export function renameTag(document: Document, node: number, name: string): void {
  const { tree } = document;
  const { table, tokens, names } = tree;
  checkName(name, 'tag', tokens.syntax);
  const own = table.ownToken(node);
  const token = own !== NONE && tokens.typeOf(own) === TokenType.EndTag ? own : ensureStartTag(document, node);

  const oldName = table.name(node);
  table.rename(
    node,
    names.intern(tokens.syntax.xml ? name.slice(name.indexOf(':') + 1) : normalizeName(name, tokens.syntax)),
  );
  if (isVoid(tree, node) && table.firstChild(node) !== NONE) {
    table.rename(node, oldName);
    throw new EditError('invalid-place', `<${name}> cannot have the content that this <${nameOf(tree, node)}> has.`);
  }
  // A reopened element shares its start tag with the original, which keeps its name.
  if (!table.has(node, Info.Implied)) tokens.respell(token, withTagName(tokens.htmlOf(token), name));
  if (table.has(node, Info.HasEndTag)) {
    const endTag = table.lastToken(node);
    tokens.respell(endTag, isVoid(tree, node) ? '' : withTagName(tokens.htmlOf(endTag) || '</x>', name));
  }
  document.base.noteRenamed(node, table.name(node));
  document.edits.recordRisky(node);
}
