import { SelectorType } from 'css-what';
import type { Document } from '../nodes/document.ts';
import type { TagQuery } from '../nodes/find-tags.ts';
import type { Parent } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import { listCandidates, narrowestCandidates, uniteCandidates } from './candidates.ts';
import { isElement, isTemplate } from './elements.ts';
import { nearest } from './relations.ts';
import { compileSelector } from './selector/compile-selector.ts';
import type { MatchingMode } from './selector/names-and-attributes.ts';
import { argumentsOf, type Compound, parseSelector, type SimpleSelector } from './selector/parse-selector.ts';

/**
 * The descendants of `root` that match, in tree order, as `querySelectorAll` gives them.
 * The content of a template or a shadow root is searched only when that template is the `root`.
 */
export function select(root: Parent, css: string): Tag[] {
  const list = parseSelector(css);
  const scope = 'kind' in root ? root : undefined;
  const matches = compileSelector(list, { ...modeOf(root.document), scope });
  const templateOf = nearest<Tag>((tag) => tag.parent, isTemplate);
  const found: Tag[] = [];
  let hasPassedTemplate = false;
  let ownTemplate: Tag | null = null;
  for (const node of listCandidates(root, uniteCandidates([candidatesOf(list), { names: ['template'] }]))) {
    if (!isElement(node)) continue;
    if (matches(node) && (!hasPassedTemplate || templateOf(node) === ownTemplate)) found.push(node);
    if (!hasPassedTemplate && isTemplate(node)) {
      hasPassedTemplate = true;
      ownTemplate = templateOf(node);
    }
  }
  return found;
}

export function modeOf(document: Document): MatchingMode {
  return { isXml: document.isXml, isQuirks: document.quirksMode === 'quirks' };
}

/** Every match has a name or an attribute that the rightmost compound of one of the selectors asks for. */
export function candidatesOf(list: readonly Compound[][]): TagQuery | undefined {
  return uniteCandidates(
    list.map((compounds) => narrowestCandidates(compounds[compounds.length - 1].simples.map(candidatesOfSimple))),
  );
}

function candidatesOfSimple(simple: SimpleSelector): TagQuery | undefined {
  if (simple.type === SelectorType.Tag) return { names: [simple.name.toLowerCase()] };
  if (simple.type === SelectorType.Attribute && !simple.namespace) return { attributes: [simple.name.toLowerCase()] };
  if (simple.type === SelectorType.Pseudo && (simple.name === 'is' || simple.name === 'where')) {
    return candidatesOf(argumentsOf(simple));
  }
  return undefined;
}
