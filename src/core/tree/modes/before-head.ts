import { Name, NamespaceId } from '../../html/names.ts';
import { readDoctype } from '../../lexer/doctype.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { cutToBlanks, insertElement, insertImplied, insertLeaf } from '../insertion.ts';
import { quirksModeOf } from '../quirks.ts';
import { Repair } from '../repairs.ts';
import { inBody } from './in-body.ts';
import { Mode, Step } from './mode.ts';
import { isIgnoredBeforeBody, isStartTag } from './token-tests.ts';

export function initial(builder: Builder): Step {
  const { token } = builder;
  if (cutToBlanks(builder)) return Step.Done;
  if (token.type !== TokenType.Doctype) {
    builder.report(Repair.MissingDoctype);
    builder.quirksMode = 'quirks';
    return builder.reprocessIn(Mode.BeforeHtml);
  }
  insertLeaf(builder, token.name, NamespaceId.Html);
  builder.quirksMode = quirksModeOf(readDoctype(token.html(), token.tokens.syntax));
  if (builder.quirksMode === 'quirks') builder.report(Repair.QuirksDoctype);
  return builder.switchTo(Mode.BeforeHtml);
}

export function beforeHtml(builder: Builder): Step {
  const { token } = builder;
  if (cutToBlanks(builder)) return Step.Done;
  if (isIgnoredBeforeBody(token) && token.name !== Name.head) return builder.ignore();
  if (isStartTag(token, Name.html)) {
    insertElement(builder);
    return builder.switchTo(Mode.BeforeHead);
  }
  insertImplied(builder, Name.html);
  return builder.reprocessIn(Mode.BeforeHead);
}

export function beforeHead(builder: Builder): Step {
  const { token } = builder;
  if (cutToBlanks(builder)) return Step.Done;
  if (isIgnoredBeforeBody(token) && token.name !== Name.head) return builder.ignore();
  if (isStartTag(token, Name.html)) return inBody(builder);
  if (isStartTag(token, Name.head)) {
    builder.head = insertElement(builder).node;
    return builder.switchTo(Mode.InHead);
  }
  builder.head = insertImplied(builder, Name.head).node;
  return builder.reprocessIn(Mode.InHead);
}
