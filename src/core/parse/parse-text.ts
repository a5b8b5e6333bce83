import { parseMediaType } from '../encoding/media-type.ts';
import { HTML_SYNTAX, withServerTags, XML_SYNTAX } from '../lexer/syntax.ts';
import type { Document, DocumentSettings } from '../nodes/document.ts';
import { buildLiteralTree } from '../tree/literal.ts';
import { buildStandardTree, type ContextElement } from '../tree/standard.ts';
import { checkMarkup, createDocument, type DocumentOptions } from './create-document.ts';

/** Inserted at the top level of a document, markup is read as a template's content is, which allows any tag. */
const ANY_CONTENT: ContextElement = { name: 'template', namespace: 'html' };

/** Parses a whole document, or, given a context, a fragment. */
export function parseText(html: string, options: DocumentOptions, fragmentContext?: ContextElement): Document {
  checkMarkup(html);
  const { scripting = true } = options;
  const isXml = parseMediaType(options.contentType)?.kind === 'xml';
  const syntax = withServerTags(isXml ? XML_SYNTAX : HTML_SYNTAX, options.serverTags);
  const build: DocumentSettings['build'] = (markup, context = fragmentContext) => {
    if (isXml || options.nesting === 'literal') return buildLiteralTree(markup, syntax, scripting);
    return buildStandardTree(
      markup,
      syntax,
      scripting,
      context === 'outermost' ? (fragmentContext ?? ANY_CONTENT) : context,
    );
  };
  return createDocument(build(html), build, options);
}
