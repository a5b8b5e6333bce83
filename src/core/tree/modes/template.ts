import { Name } from '../../html/names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { insertElement } from '../insertion.ts';
import { insertHeadContent } from './head.ts';
import { inBody } from './in-body.ts';
import { Mode, Step } from './mode.ts';
import { resetMode } from './reset.ts';
import { isHeadContent } from './token-tests.ts';

export function openTemplate(builder: Builder): Step {
  insertElement(builder);
  builder.formatting.pushMarker();
  builder.framesetOk = false;
  builder.templateModes.push(Mode.InTemplate);
  return builder.switchTo(Mode.InTemplate);
}

export function closeTemplate(builder: Builder): Step {
  const template = builder.open.topmost(Name.template);
  if (template === undefined) return builder.ignore();
  builder.close(template);
  leaveTemplate(builder);
  return Step.Done;
}

/** An open template ends with the input, and the mode around it then sees the end too. */
export function endInputInTemplate(builder: Builder): Step {
  const template = builder.open.topmost(Name.template);
  if (template === undefined) return Step.Done;
  builder.popAbove(template);
  builder.popUnclosed();
  leaveTemplate(builder);
  return Step.Reprocess;
}

function leaveTemplate(builder: Builder): void {
  builder.formatting.clearToMarker();
  builder.templateModes.pop();
  resetMode(builder);
}

export function inTemplate(builder: Builder): Step {
  const { token, templateModes } = builder;
  if (isHeadContent(token)) return insertHeadContent(builder);
  if (token.type === TokenType.EndTag) return token.name === Name.template ? closeTemplate(builder) : builder.ignore();
  if (token.type !== TokenType.StartTag) return inBody(builder);
  const mode = modeForFirstTag(token.name);
  templateModes[templateModes.length - 1] = mode;
  return builder.reprocessIn(mode);
}

function modeForFirstTag(name: Name): Mode {
  switch (name) {
    case Name.caption:
    case Name.colgroup:
    case Name.tbody:
    case Name.tfoot:
    case Name.thead:
      return Mode.InTable;
    case Name.col:
      return Mode.InColumnGroup;
    case Name.tr:
      return Mode.InTableBody;
    case Name.td:
    case Name.th:
      return Mode.InRow;
    default:
      return Mode.InBody;
  }
}
