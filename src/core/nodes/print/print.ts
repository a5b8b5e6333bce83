import { isVoid, nameOf, tokensOf } from '../../tree/reading.ts';
import { Info, NONE } from '../../tree/table.ts';
import type { Document } from '../document.ts';
import { EditError } from '../edit/errors.ts';
import { printInSourceOrder, printTokens } from './as-written.ts';
import { findDifference } from './compare.ts';
import { printSpelledOut } from './spelled-out.ts';

const NO_NODES: ReadonlySet<number> = new Set();

export function printNode(document: Document, node: number, implied: boolean): string {
  const { tree } = document;
  const { table, tokens } = tree;
  if (implied) return printSpelledOut(document, node);
  if (table.kind(node) === Info.Text) {
    return tokensOf(tree, node)
      .map((token) => tokens.htmlOf(token))
      .join('');
  }
  if (document.edits.isRestructured) return printInSourceOrder(document, node, NO_NODES);
  const first = table.firstToken(node);
  const last = table.lastToken(node);
  return document.isEdited
    ? printTokens(tokens, first, last)
    : tokens.source.slice(tokens.startOf(first), tokens.endOf(last));
}

/**
 * The least change to the source may not parse as the edited tree: without the `<div>` in `<p>a<div></div>b`, the `b`
 * falls into the paragraph. So the output is read back, and more and more around the edits is spelled out until it agrees.
 */
export function printDocument(document: Document, implied: boolean): string {
  const { tree, edits, settings } = document;
  let html = printNode(document, tree.root, implied);
  if (implied || edits.suspects.size === 0 || tree.nesting === 'flat') return html;
  let difference = findDifference(tree, settings.build(html));
  for (const spelledOut of difference === NONE ? [] : wideningRings(document)) {
    html = printInSourceOrder(document, tree.root, spelledOut);
    difference = findDifference(tree, settings.build(html));
    if (difference === NONE) break;
  }
  if (difference === NONE) return html;
  throw new EditError(
    'unwritable-tree',
    `No HTML reads back as the edited tree: ${describePlace(document, difference)}.`,
  );
}

function* wideningRings(document: Document): Generator<ReadonlySet<number>> {
  const { table, root } = document.tree;
  let ring = [...document.edits.suspects];
  yield new Set(ring.filter((node) => node !== root && !isDelimited(document, node)));
  yield new Set(ring);
  for (let level = 0; level < 2; level++) {
    ring = ring.map((node) => (table.parent(node) === NONE ? node : table.parent(node)));
    yield new Set(ring);
  }
  yield new Set([root]);
}

/** Whether a node's own tags say where it starts and ends. */
function isDelimited({ tree }: Document, node: number): boolean {
  const { table } = tree;
  if (table.kind(node) !== Info.Tag || table.has(node, Info.Implied | Info.Moved)) return false;
  return table.has(node, Info.HasEndTag) || isVoid(tree, node);
}

function describePlace({ tree }: Document, node: number): string {
  const { table, root } = tree;
  const describe = (row: number): string => {
    if (row === root) return 'the document';
    if (table.kind(row) === Info.Tag) return `<${nameOf(tree, row)}>`;
    return table.kind(row) === Info.Text ? 'text' : 'a comment';
  };
  const place = node === root ? '' : ` in ${describe(table.parent(node))}`;
  return `a parser would not leave ${describe(node)}${place} as it is`;
}
