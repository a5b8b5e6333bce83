import type { Page } from '../lexer/page.ts';
import { HTML_SYNTAX } from '../lexer/syntax.ts';
import type { Document } from '../nodes/document.ts';
import type { Node } from '../nodes/node.ts';
import { buildFlatTree } from '../tree/flat.ts';
import type { Tree } from '../tree/tree.ts';
import { checkMarkup, createDocument, finishNodes } from './create-document.ts';
import type { ParseOptions } from './options.ts';

export type LexerOptions = Pick<ParseOptions, 'url' | 'scripting' | 'serverTags' | 'factory'>;

/**
 * The flat run of nodes that covers a source, end tags included. Source that stands for nothing, such as a tag cut off
 * by the end of input, is a Text whose `text` is empty.
 */
export class Lexer implements Iterable<Node> {
  readonly #document: Document;

  constructor(html: string, options: LexerOptions = {}) {
    checkMarkup(html);
    const syntax = { ...HTML_SYNTAX, serverTags: options.serverTags ?? false };
    const build = (markup: string): Tree => buildFlatTree(markup, syntax, options.scripting ?? true);
    this.#document = finishNodes(createDocument(build(html), build, options));
  }

  get page(): Page {
    return this.#document.page;
  }

  [Symbol.iterator](): Iterator<Node> {
    return this.#document.children[Symbol.iterator]();
  }
}
