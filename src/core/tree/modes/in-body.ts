import { Char } from '../../html/characters.ts';
import { Blank } from '../../lexer/text.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { cutToBlanks, insertText, isBlank, reopenFormatting } from '../insertion.ts';
import { endTagInBody } from './in-body-end-tags.ts';
import { startTagInBody } from './in-body-start-tags.ts';
import { Step } from './mode.ts';
import { endInputInTemplate } from './template.ts';

export function inBody(builder: Builder): Step {
  switch (builder.token.type) {
    case TokenType.StartTag:
      return startTagInBody(builder);
    case TokenType.EndTag:
      return endTagInBody(builder);
    case TokenType.EndOfInput:
      return endInputInTemplate(builder);
    default:
      return textInBody(builder);
  }
}

/** NUL is dropped when text is read. Leading ones are cut off here, since text of nothing else makes no node. */
export function dropLeadingNulls(builder: Builder): boolean {
  const { source, start } = builder.token;
  return source.charCodeAt(start) === Char.Null && cutToBlanks(builder, Blank.Null);
}

export function textInBody(builder: Builder): Step {
  if (dropLeadingNulls(builder)) return Step.Done;
  reopenFormatting(builder);
  if (builder.framesetOk && !isBlank(builder)) builder.framesetOk = false;
  return insertText(builder);
}
