import type { Tokens } from '../../lexer/tokens.ts';
import { Info } from '../../tree/table.ts';
import { traverse } from '../../tree/traverse.ts';
import type { Document } from '../document.ts';
import type { Mending } from './mending.ts';
import { printSpelledOut, spellEndTag } from './spelled-out.ts';

/** Markup, or a node that is still to be printed. */
type Piece = string | number;

/** A run of tokens as they are spelled now. Stretches with no edit are single slices of the source. */
export function printTokens(tokens: Tokens, first: number, last: number): string {
  let html = '';
  let unprinted = first;
  for (let token = first; token <= last; token++) {
    const edited = tokens.editedHtmlOf(token);
    if (edited === undefined) continue;
    html += tokens.source.slice(tokens.startOf(unprinted), tokens.startOf(token)) + edited;
    unprinted = token + 1;
  }
  return html + tokens.source.slice(tokens.startOf(unprinted), tokens.endOf(last));
}

/** Prints a restructured tree. What no edit moved keeps its order in the source, however tangled that is. */
export function printInSourceOrder(document: Document, root: number, mending: Mending): string {
  let html = '';
  const pending: Piece[] = [root];
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    if (typeof piece === 'string') html += piece;
    else if (mending.spelledOut.has(piece)) html += printSpelledOut(document, piece);
    else for (const inner of piecesOf(document, piece, mending).reverse()) pending.push(inner);
  }
  return html;
}

/** The tokens in a node's range that still belong to it, with what edits have put between them. */
function piecesOf(document: Document, root: number, mending: Mending): Piece[] {
  const { owners } = document;
  const { table, tokens } = document.tree;
  const { members, insertions } = survey(document, root, mending);
  const last = table.lastToken(root);
  const pieces: Piece[] = [];
  let token = table.firstToken(root);
  const printUpTo = (limit: number): void => {
    while (token < limit) {
      const first = token;
      while (token < limit && members.has(owners.ownerOf(token))) token++;
      if (token > first) pieces.push(printTokens(tokens, first, token - 1));
      else token++;
    }
  };
  for (const { before, piece } of insertions.sort((a, b) => a.before - b.before)) {
    printUpTo(Math.min(before, last + 1));
    pieces.push(piece);
  }
  printUpTo(last + 1);
  return pieces;
}

interface Survey {
  /** The root and those descendants that are still where the parser put them. */
  members: Set<number>;
  /** All else, each before some token. */
  insertions: { before: number; piece: Piece }[];
}

function survey({ tree }: Document, root: number, mending: Mending): Survey {
  const { table, tokens } = tree;
  const contentEnd = (node: number): number => table.lastToken(node) + (table.has(node, Info.HasEndTag) ? 0 : 1);
  const members = new Set<number>();
  const insertions: Survey['insertions'] = [];
  let waiting: Piece[] = [];
  const insertWaiting = (before: number): void => {
    if (waiting.length === 0) return;
    for (const piece of waiting) insertions.push({ before, piece });
    waiting = [];
  };
  const enter = (node: number): boolean => {
    if (node !== root && (table.has(node, Info.Placed) || mending.spelledOut.has(node))) {
      waiting.push(node);
      // The last text of a body may stand after `</body>`.
      if (!table.has(node, Info.Placed))
        insertWaiting(Math.min(table.firstToken(node), contentEnd(table.parent(node))));
      return false;
    }
    members.add(node);
    const own = table.ownToken(node);
    const gainedStartTag =
      table.kind(node) === Info.Tag && !table.has(node, Info.Implied) && own !== table.firstToken(node);
    if (gainedStartTag) waiting.push(tokens.htmlOf(own));
    insertWaiting(table.firstToken(node));
    return true;
  };
  const leave = (node: number): void => {
    if (mending.closed.has(node)) waiting.push(spellEndTag(tree, node));
    insertWaiting(contentEnd(node));
  };
  enter(root);
  traverse(table, root, enter, leave);
  leave(root);
  return { members, insertions };
}
