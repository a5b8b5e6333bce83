import { compile, type Options } from 'css-select';
import { AttributeAction, type AttributeSelector, SelectorType, type TagSelector } from 'css-what';
import type { Node } from '../../nodes/node.ts';
import type { Tag } from '../../nodes/tag.ts';
import { isElement } from '../elements.ts';
import type { Test } from '../relations.ts';

export interface MatchingMode {
  isXml: boolean;
  isQuirks: boolean;
}

type Adapter = NonNullable<Options<Node, Tag>['adapter']>;

/** SVG and MathML move these prefixes into a namespace, so that `xlink:href` answers only to `[*|href]`. */
const FOREIGN_PREFIXES = ['xlink:', 'xml:', 'xmlns:'];

function adapterFor({ isXml }: MatchingMode, readAttribute: (tag: Tag, name: string) => string | null): Adapter {
  return {
    isTag: isElement,
    getName: (tag) => (isXml || tag.namespace === 'html' ? tag.name : tag.name.toLowerCase()),
    getAttributeValue: (tag, name) => readAttribute(tag, name) ?? undefined,
    hasAttrib: (tag, name) => readAttribute(tag, name) !== null,
    getParent: (tag) => tag.parent,
    getChildren: (node) => [...node.children],
    getSiblings: (node) => [...(node.parent ?? node.document).children],
    getText: (node) => node.plainText,
    removeSubsets: (nodes) => nodes,
  };
}

function attributeReader({ name, namespace }: AttributeSelector): (tag: Tag, name: string) => string | null {
  if (namespace === '*') {
    return (tag, local) => {
      const prefixes = tag.namespace === 'html' ? [''] : ['', ...FOREIGN_PREFIXES];
      return prefixes.map((prefix) => tag.getAttribute(prefix + local)).find((value) => value !== null) ?? null;
    };
  }
  const isPrefixed = FOREIGN_PREFIXES.some((prefix) => name.toLowerCase().startsWith(prefix));
  return (tag, local) => (isPrefixed && tag.namespace !== 'html' ? null : tag.getAttribute(local));
}

/** css-select splits words at any Unicode space, but `class="a&nbsp;b"` is one class to a browser. */
function compileClass(selector: AttributeSelector, { isQuirks }: MatchingMode): Test<Tag> {
  const word = isQuirks ? selector.value.toLowerCase() : selector.value;
  if (/[\t\n\f\r ]/.test(word)) return () => false;
  return (tag) => {
    const classes = isQuirks ? tag.getAttribute('class')?.toLowerCase() : tag.getAttribute('class');
    return !!classes?.includes(word) && (classes === word || classes.split(/[\t\n\f\r ]/).includes(word));
  };
}

export function isClassOrId(selector: AttributeSelector): boolean {
  return selector.ignoreCase === 'quirks';
}

export function compileNameOrAttribute(selector: TagSelector | AttributeSelector, mode: MatchingMode): Test<Tag> {
  const isAttribute = selector.type === SelectorType.Attribute;
  if (isAttribute && isClassOrId(selector) && selector.action === AttributeAction.Element) {
    return compileClass(selector, mode);
  }
  return compile<Node, Tag>([[{ ...selector, namespace: null }]], {
    adapter: adapterFor(mode, isAttribute ? attributeReader(selector) : () => null),
    xmlMode: mode.isXml,
    quirksMode: mode.isQuirks,
  });
}
