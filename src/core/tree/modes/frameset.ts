import { Name } from '../../html/names.ts';
import { readText } from '../../lexer/text.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import {
  cutToBlanks,
  insertElement,
  insertRawTextElement,
  insertText,
  insertVoid,
  reopenFormatting,
} from '../insertion.ts';
import { inBody } from './in-body.ts';
import { Mode, Step } from './mode.ts';
import { isEndTag, isStartTag } from './token-tests.ts';

/** Keeps the whitespace of the current text, and drops the rest. */
export function insertSpaceOnly(builder: Builder): Step {
  const { token } = builder;
  if (!cutToBlanks(builder)) {
    builder.ignore();
    token.retype(TokenType.SpaceOnlyText);
    if (readText(token.html(), token.type, token.tokens.syntax, '') === '') return Step.Done;
  }
  if (builder.mode === Mode.AfterAfterFrameset) reopenFormatting(builder);
  return insertText(builder);
}

export function inFrameset(builder: Builder): Step {
  const { token, open } = builder;
  if (isStartTag(token, Name.frame)) return insertVoid(builder);
  if (isStartTag(token, Name.frameset)) {
    insertElement(builder);
    return Step.Done;
  }
  if (isEndTag(token, Name.frameset) && open.current.name === Name.frameset) {
    builder.close(open.current);
    const isOutermost = builder.context === null && open.topmost(Name.frameset) === undefined;
    return isOutermost ? builder.switchTo(Mode.AfterFrameset) : Step.Done;
  }
  return afterAfterFrameset(builder);
}

export function afterFrameset(builder: Builder): Step {
  if (!isEndTag(builder.token, Name.html)) return afterAfterFrameset(builder);
  builder.htmlEndToken = builder.token.index;
  return builder.switchTo(Mode.AfterAfterFrameset);
}

/** Its rules are also those that the other two frameset modes end in. */
export function afterAfterFrameset(builder: Builder): Step {
  const { token } = builder;
  if (token.type === TokenType.Text) return insertSpaceOnly(builder);
  if (isStartTag(token, Name.html)) return inBody(builder);
  if (isStartTag(token, Name.noframes)) return insertRawTextElement(builder);
  return token.type === TokenType.EndOfInput ? Step.Done : builder.ignore();
}
