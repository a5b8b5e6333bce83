import { Category } from '../html/categories.ts';
import { TokenType } from '../lexer/tokens.ts';
import type { FormattingEntry } from './active-formatting.ts';
import type { Builder } from './builder.ts';
import { insertNode } from './insertion.ts';
import type { OpenElement } from './open-elements.ts';
import { Repair } from './repairs.ts';
import { Info, NONE } from './table.ts';

const OUTER_LOOP_LIMIT = 8;
const INNER_LOOP_LIMIT = 3;

/** Ends the formatting element that the current tag names, untangling it from any blocks opened inside it. */
export function runAdoptionAgency(builder: Builder): void {
  const { open, formatting } = builder;
  const { name } = builder.token;
  // Step 2
  if (open.current.name === name && open.current.formatting === null) {
    endElement(builder, open.current);
    return;
  }
  // Step 4
  for (let round = 0; round < OUTER_LOOP_LIMIT; round++) {
    const entry = formatting.lastNamed(name);
    if (entry === undefined) {
      endElement(builder, open.aboveSpecial(open.topmost(name)));
      return;
    }
    const { element } = entry;
    if (!element.isOpen) formatting.remove(entry);
    if (!element.isOpen || !open.inScope(element)) {
      endElement(builder, undefined);
      return;
    }
    let furthestBlock = open.above(element);
    while (furthestBlock !== null && !(furthestBlock.categories & Category.Special)) {
      furthestBlock = open.above(furthestBlock);
    }
    if (furthestBlock === null) {
      endElement(builder, element);
      formatting.remove(entry);
      return;
    }
    if (round === 0) builder.report(Repair.MisnestedFormatting, furthestBlock.node);
    adopt(builder, entry, furthestBlock);
  }
}

/** The algorithm also runs for a nested `<a>` or `<nobr>`, which is then no end tag of anything. */
function endElement(builder: Builder, element: OpenElement | undefined): void {
  if (builder.token.type === TokenType.EndTag) builder.closeOrIgnore(element);
  else if (element !== undefined) builder.closeBefore(element);
}

/** Steps 4.9 to 4.19: the block leaves the formatting element, and a copy of that element takes the block's content. */
function adopt(builder: Builder, entry: FormattingEntry, furthestBlock: OpenElement): void {
  const { open, formatting, table } = builder;
  const { element } = entry;
  const block = furthestBlock.node;
  const blockStart = table.firstToken(block);
  const replaceWithCopy = (original: OpenElement, firstToken: number): void => {
    table.setLastToken(original.node, blockStart - 1);
    original.node = builder.createImplied(original.name, firstToken, table.ownToken(original.node));
  };

  let bookmark = entry;
  let lastNode = block;
  table.detach(block);
  table.mark(block, Info.Moved);
  for (let step = 1, between = furthestBlock.below; between !== element; step++, between = between.below) {
    if (step > INNER_LOOP_LIMIT && between.formatting !== null) formatting.remove(between.formatting);
    if (between.formatting === null) {
      table.setLastToken(between.node, blockStart - 1);
      open.remove(between);
      continue;
    }
    replaceWithCopy(between, blockStart);
    if (lastNode === block) bookmark = between.formatting;
    table.append(between.node, lastNode);
    lastNode = between.node;
  }
  insertNode(builder, lastNode, element.below);

  replaceWithCopy(element, blockStart + 1);
  for (let child = table.firstChild(block); child !== NONE; child = table.firstChild(block)) {
    table.detach(child);
    table.append(element.node, child);
  }
  table.append(block, element.node);
  formatting.moveAfter(entry, bookmark);
  open.moveAbove(element, furthestBlock);
}
