import { Category, htmlCategories } from '../html/categories.ts';
import { Char } from '../html/characters.ts';
import { Name, NamespaceId } from '../html/names.ts';
import { TokenType } from '../lexer/tokens.ts';
import type { Builder } from './builder.ts';
import { Mode } from './modes/mode.ts';
import { Info, tagInfo } from './table.ts';

const MODE_CHANGING = Category.ScopeBoundary | Category.TableFrame;

/**
 * Most of a body is tags that nest properly, for which the standard's rules come down to opening and closing. This
 * takes such tokens in one tight loop, and stops at the first for which a rule might do more.
 */
export function nextTokenForRules(builder: Builder): TokenType {
  const { token, table, open, formatting } = builder;
  if (!isCalm(builder)) return token.next();
  let isAfterTag = false;
  for (;;) {
    const type = token.next();
    const { current } = open;
    const { name } = token;
    if (type === TokenType.Text) {
      if (!isAfterTag || token.source.charCodeAt(token.start) === Char.Null) return type;
      table.create(Info.Text, token.index, current.node);
    } else if (type === TokenType.StartTag) {
      const categories = htmlCategories(name);
      if (token.selfClosing || !onlyOpens(builder, name, categories)) return type;
      const node = table.create(tagInfo(name, NamespaceId.Html), token.index, current.node);
      const element = open.push(node, name, categories);
      if (categories & Category.Formatting) formatting.push(element);
    } else {
      if (type !== TokenType.EndTag || name !== current.name) return type;
      if (current.categories & MODE_CHANGING || name === Name.body || name === Name.form) return type;
      const entry = current.formatting;
      if (entry !== null && entry !== formatting.lastNamed(name)) return type;
      table.setEndTag(open.pop().node, token.index);
      if (entry !== null) formatting.remove(entry);
      if (entry !== null && formatting.firstToReopen() !== null) return token.next();
      if (builder.adjustedCategories() & Category.Foreign) return token.next();
    }
    isAfterTag = type !== TokenType.Text;
  }
}

function isCalm(builder: Builder): boolean {
  return (
    (builder.mode === Mode.InBody || builder.mode === Mode.InCell) &&
    !builder.framesetOk &&
    !(builder.adjustedCategories() & Category.Foreign) &&
    builder.formatting.firstToReopen() === null
  );
}

function onlyOpens({ open, formatting }: Builder, name: Name, categories: number): boolean {
  if (categories & Category.Block || (name === Name.li && open.current.name === Name.ul)) {
    return open.topmost(Name.p) === undefined;
  }
  if (name === Name.a) return formatting.lastNamed(name) === undefined;
  return name !== Name.nobr && !(categories & (Category.Special | Category.OwnRule));
}
