import { Category, foreignCategories } from '../html/categories.ts';
import { KNOWN_NAME_IDS, NAMESPACES, Name, type Namespace, NamespaceId } from '../html/names.ts';
import type { AttributeCursor } from '../lexer/attributes.ts';
import type { Syntax } from '../lexer/syntax.ts';
import type { Tokens } from '../lexer/tokens.ts';

const NAMESPACE_URLS: ReadonlyMap<string, NamespaceId> = new Map([
  ['http://www.w3.org/2000/svg', NamespaceId.Svg],
  ['http://www.w3.org/1998/Math/MathML', NamespaceId.Math],
]);

/** The namespace of an element among HTML elements. */
export function namespaceAmongHtml(name: Name): NamespaceId {
  if (name === Name.svg) return NamespaceId.Svg;
  return name === Name.math ? NamespaceId.Math : NamespaceId.Html;
}

export function holdsHtml(name: string, namespace: NamespaceId): boolean {
  if (namespace === NamespaceId.Html) return true;
  const categories = foreignCategories(KNOWN_NAME_IDS.get(name.toLowerCase()) ?? Name.none, namespace);
  return (categories & Category.IntegrationPoint) !== 0;
}

/** The namespace that literal nesting gives an element of HTML. A snapshot has to pin any element that has another. */
export function inferNamespace(name: string, parentName: string, parentNamespace: Namespace): Namespace {
  if (!holdsHtml(parentName, NAMESPACES.indexOf(parentNamespace))) return parentNamespace;
  return NAMESPACES[namespaceAmongHtml(KNOWN_NAME_IDS.get(name) ?? Name.none)];
}

/** The `xmlns` declarations in force. Every namespace but SVG's and MathML's counts as HTML. */
export class XmlNamespaces {
  readonly #byPrefix = new Map<string, NamespaceId[]>();
  readonly #declared: { depth: number; prefix: string }[] = [];

  /** Takes in the declarations of a start tag, and drops those of the elements that have ended. */
  enter(tokens: Tokens, token: number, depth: number): void {
    for (let last = this.#declared.at(-1); last && last.depth >= depth; last = this.#declared.at(-1)) {
      this.#byPrefix.get(last.prefix)?.pop();
      this.#declared.pop();
    }
    this.declare(tokens.attributesOf(token), tokens.syntax, depth);
  }

  declare(cursor: AttributeCursor, syntax: Syntax, depth: number): void {
    while (cursor.next()) {
      const [keyword, prefix = ''] = cursor.name(syntax).split(':');
      if (keyword !== 'xmlns') continue;
      const bindings = this.#byPrefix.get(prefix) ?? [];
      bindings.push(NAMESPACE_URLS.get(cursor.value(syntax)) ?? NamespaceId.Html);
      this.#byPrefix.set(prefix, bindings);
      this.#declared.push({ depth, prefix });
    }
  }

  resolve(prefix: string): NamespaceId {
    return this.#byPrefix.get(prefix)?.at(-1) ?? NamespaceId.Html;
  }
}
