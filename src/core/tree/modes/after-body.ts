import { Category } from '../../html/categories.ts';
import { isWordAt } from '../../html/characters.ts';
import { Name } from '../../html/names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { cutToBlanks } from '../insertion.ts';
import { Repair } from '../repairs.ts';
import { NONE } from '../table.ts';
import { inBody } from './in-body.ts';
import { Mode, Step } from './mode.ts';
import { isEndTag, isStartTag } from './token-tests.ts';

export function afterBody(builder: Builder): Step {
  if (!isEndTag(builder.token, Name.html)) return afterAfterBody(builder);
  if (builder.context !== null) return builder.ignore();
  builder.htmlEndToken = builder.token.index;
  return builder.switchTo(Mode.AfterAfterBody);
}

export function afterAfterBody(builder: Builder): Step {
  const { token } = builder;
  if (token.type === TokenType.EndOfInput) return Step.Done;
  if (cutToBlanks(builder) || isStartTag(token, Name.html)) return inBody(builder);
  builder.report(Repair.ContentAfterBody);
  builder.bodyEndToken = NONE;
  builder.htmlEndToken = NONE;
  return builder.reprocessIn(Mode.InBody);
}

/** "Stop parsing". What is still open ends where `</body>` or `</html>` stood, or else with the input. */
export function closeAll(builder: Builder): void {
  const { open, table, token, bodyEndToken, htmlEndToken } = builder;
  const hasBodyEndTag = bodyEndToken !== NONE && isWordAt(token.source, token.tokens.startOf(bodyEndToken), '</body');
  while (!open.isEmpty) {
    const { node, name, categories } = open.pop();
    const written = name === Name.html ? htmlEndToken : bodyEndToken;
    const closer = written >= table.firstToken(node) ? written : token.index;
    if (!(categories & Category.OptionalEnd)) builder.repairs.add(Repair.UnclosedElement, closer, node);
    const isOwn = closer === written && (name === Name.html || (name === Name.body && hasBodyEndTag));
    if (isOwn) table.setEndTag(node, closer);
    else table.setLastToken(node, closer - 1);
  }
}
