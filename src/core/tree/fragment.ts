import { foreignCategories } from '../html/categories.ts';
import { asciiLowerCase } from '../html/characters.ts';
import { NAMESPACES, Name, NamespaceId } from '../html/names.ts';
import { contentTypeOf } from '../lexer/raw-text.ts';
import { TokenType } from '../lexer/tokens.ts';
import type { Builder } from './builder.ts';
import { insertText } from './insertion.ts';
import type { OpenElement } from './open-elements.ts';
import { NONE } from './table.ts';
import type { ContextElement } from './tree.ts';

/** The set-up of the fragment parsing algorithm. `open` pushes the row that will hold the fragment's nodes. */
export function startFragment(
  builder: Builder,
  context: ContextElement,
  open: (root: number) => OpenElement,
): OpenElement {
  const { token } = builder;
  const name = token.names.intern(asciiLowerCase(context.name));
  const namespace: NamespaceId = NAMESPACES.indexOf(context.namespace);
  const isHtml = namespace === NamespaceId.Html;
  builder.context = { name, namespace, categories: isHtml ? 0 : foreignCategories(name, namespace) };
  builder.quirksMode = context.quirksMode ?? 'no-quirks';
  const root = open(builder.createImplied(Name.html, 0, NONE));

  const contentType = isHtml && !token.tokens.syntax.xml ? contentTypeOf(name, builder.scripting) : TokenType.Text;
  if (contentType !== TokenType.Text && token.source !== '') {
    token.take(contentType, token.source.length);
    insertText(builder);
  }
  return root;
}
