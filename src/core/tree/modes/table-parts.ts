import { Category, htmlCategories } from '../../html/categories.ts';
import { Name } from '../../html/names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { cutToBlanks, insertElement, insertText, insertVoid } from '../insertion.ts';
import type { OpenElement } from '../open-elements.ts';
import { insertSpaceOnly } from './frameset.ts';
import { inBody } from './in-body.ts';
import { Mode, type Step } from './mode.ts';
import { clearStackTo, implyTablePart, inTable, isIgnoredEndTag, isTablePart, SECTIONS } from './table.ts';
import { closeTemplate, openTemplate } from './template.ts';
import { isEndTag, isStartTag } from './token-tests.ts';

const ROW: readonly Name[] = [Name.tr];
const CELLS: readonly Name[] = [Name.td, Name.th];

function isInTableScope({ open }: Builder, name: Name): boolean {
  return open.inTableScope(open.topmost(name)) !== undefined;
}

/**
 * Ends a part of a table and moves to the mode around it. The current token is either the part's own end tag, or one
 * that the outer mode has to see.
 */
function leavePart(builder: Builder, candidate: OpenElement | undefined, outerMode: Mode): Step {
  const part = builder.open.inTableScope(candidate);
  if (part === undefined) return builder.ignore();
  if (part.categories & Category.ScopeBoundary) builder.formatting.clearToMarker();
  if (isEndTag(builder.token, part.name)) {
    builder.close(part);
    return builder.switchTo(outerMode);
  }
  builder.closeBefore(part);
  return builder.reprocessIn(outerMode);
}

export function inCaption(builder: Builder): Step {
  const { token } = builder;
  const startsPart = token.type === TokenType.StartTag && isTablePart(token.name);
  if (startsPart || isEndTag(token, Name.caption) || isEndTag(token, Name.table)) {
    return leavePart(builder, builder.open.topmost(Name.caption), Mode.InTable);
  }
  return token.type === TokenType.EndTag && isIgnoredEndTag(token.name) ? builder.ignore() : inBody(builder);
}

export function inColumnGroup(builder: Builder): Step {
  const { token, open } = builder;
  if (cutToBlanks(builder)) return insertText(builder);
  if (isStartTag(token, Name.html) || token.type === TokenType.EndOfInput) return inBody(builder);
  if (isStartTag(token, Name.col)) return insertVoid(builder);
  if (isStartTag(token, Name.template)) return openTemplate(builder);
  if (isEndTag(token, Name.template)) return closeTemplate(builder);
  if (isEndTag(token, Name.col)) return builder.ignore();
  if (open.current.name === Name.colgroup) return leavePart(builder, open.current, Mode.InTable);
  return token.type === TokenType.Text ? insertSpaceOnly(builder) : builder.ignore();
}

export function inTableBody(builder: Builder): Step {
  const { open } = builder;
  const { type, name } = builder.token;
  if (type === TokenType.StartTag && isTablePart(name)) {
    if (name !== Name.tr && !CELLS.includes(name)) return leavePart(builder, open.topmostOf(SECTIONS), Mode.InTable);
    clearStackTo(builder, SECTIONS);
    if (name !== Name.tr) return implyTablePart(builder, Name.tr, Mode.InRow);
    insertElement(builder);
    return builder.switchTo(Mode.InRow);
  }
  if (type === TokenType.EndTag) {
    if (SECTIONS.includes(name)) return leavePart(builder, open.topmost(name), Mode.InTable);
    if (name === Name.table) return leavePart(builder, open.topmostOf(SECTIONS), Mode.InTable);
  }
  return inTable(builder);
}

export function inRow(builder: Builder): Step {
  const { type, name } = builder.token;
  if (type === TokenType.StartTag && (name === Name.td || name === Name.th)) {
    clearStackTo(builder, ROW);
    insertElement(builder);
    builder.formatting.pushMarker();
    return builder.switchTo(Mode.InCell);
  }
  if (type === TokenType.EndTag && SECTIONS.includes(name) && !isInTableScope(builder, name)) return builder.ignore();
  const endsRow = type === TokenType.StartTag ? isTablePart(name) : type === TokenType.EndTag && isTableFrame(name);
  return endsRow ? leavePart(builder, builder.open.topmost(Name.tr), Mode.InTableBody) : inTable(builder);
}

export function inCell(builder: Builder): Step {
  const { open } = builder;
  const { type, name } = builder.token;
  if (type === TokenType.StartTag && isTablePart(name)) return leavePart(builder, open.topmostOf(CELLS), Mode.InRow);
  if (type === TokenType.EndTag) {
    if (name === Name.td || name === Name.th) return leavePart(builder, open.topmost(name), Mode.InRow);
    if (isTableFrame(name) && isInTableScope(builder, name))
      return leavePart(builder, open.topmostOf(CELLS), Mode.InRow);
    if (name === Name.table || isIgnoredEndTag(name)) return builder.ignore();
  }
  return inBody(builder);
}

function isTableFrame(name: Name): boolean {
  return (htmlCategories(name) & Category.TableFrame) !== 0;
}
