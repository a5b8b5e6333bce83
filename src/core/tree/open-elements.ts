import { Category } from '../html/categories.ts';
import { Name } from '../html/names.ts';
import type { FormattingEntry } from './active-formatting.ts';
import { NONE } from './table.ts';

/** An entry of the stack of open elements. */
export interface OpenElement {
  node: number;
  /** `Name.none` for SVG and MathML, which no rule for HTML elements may match. */
  readonly name: Name;
  /** The name, with a bit that tells a foreign element from an HTML one. */
  readonly key: number;
  readonly categories: number;
  isOpen: boolean;
  /** Never falls from the bottom of the stack to the top, so comparing two ranks replaces a walk. */
  rank: number;
  /** The ranks of the nearest elements, this one included, at which the standard's searches stop. */
  scopeRank: number;
  specialRank: number;
  listItemRank: number;
  htmlRank: number;
  below: OpenElement;
  /** Stale on the current node. */
  above: OpenElement | null;
  readonly namesakeBelow: OpenElement | undefined;
  formatting: FormattingEntry | null;
}

function createEntry(
  node: number,
  name: Name,
  categories: number,
  below: OpenElement,
  namesakeBelow: OpenElement | undefined,
): OpenElement {
  const rank = below.rank + 1;
  const isForeign = (categories & Category.Foreign) !== 0;
  return {
    node,
    name: isForeign ? Name.none : name,
    key: keyOf(name, isForeign),
    categories,
    isOpen: true,
    rank,
    scopeRank: categories & Category.ScopeBoundary ? rank : below.scopeRank,
    specialRank: categories & Category.Special ? rank : below.specialRank,
    listItemRank: categories & Category.ListItemBoundary ? rank : below.listItemRank,
    htmlRank: isForeign ? below.htmlRank : rank,
    below,
    above: null,
    namesakeBelow,
    formatting: null,
  };
}

function keyOf(name: Name, isForeign: boolean): number {
  return isForeign ? name * 2 + 1 : name * 2;
}

/** Stands below the document, so that every entry has one below it. */
const GROUND = { rank: NONE, scopeRank: NONE, specialRank: NONE, listItemRank: NONE, htmlRank: NONE } as OpenElement;

/**
 * The stack of open elements, with the document at its bottom. It is a linked list, because the adoption agency
 * changes its middle, and no question that it answers takes a walk.
 */
export class OpenElements {
  current: OpenElement;
  private readonly topmostByKey: (OpenElement | undefined)[] = new Array(keyOf(Name.firstCustom, false));

  constructor(document: number) {
    this.current = createEntry(document, Name.none, 0, GROUND, undefined);
  }

  get isEmpty(): boolean {
    return this.current.rank === 0;
  }

  push(node: number, name: Name, categories: number): OpenElement {
    const { topmostByKey, current } = this;
    const key = keyOf(name, (categories & Category.Foreign) !== 0);
    while (key >= topmostByKey.length) topmostByKey.push(undefined);
    const entry = createEntry(node, name, categories, current, topmostByKey[key]);
    topmostByKey[key] = entry;
    current.above = entry;
    this.current = entry;
    return entry;
  }

  pop(): OpenElement {
    const entry = this.current;
    this.current = entry.below;
    this.forget(entry);
    return entry;
  }

  remove(entry: OpenElement): void {
    const above = this.above(entry);
    this.unlink(entry);
    this.forget(entry);
    // Those above that stopped their searches at this entry now stop further down.
    const { rank, below } = entry;
    const isSpecial = (entry.categories & Category.Special) !== 0;
    for (let heir = above; heir !== null; heir = this.above(heir)) {
      const inheritsHtml = heir.htmlRank === rank && (heir.categories & Category.Foreign) !== 0;
      if (inheritsHtml) heir.htmlRank = below.htmlRank;
      if (isSpecial && heir.specialRank === rank) heir.specialRank = below.specialRank;
      if (isSpecial && heir.listItemRank === rank) heir.listItemRank = below.listItemRank;
      else if (!inheritsHtml) break;
    }
  }

  /** Moves a formatting element to just above a special one. It stops no search, so the two can share a rank. */
  moveAbove(entry: OpenElement, block: OpenElement): void {
    this.unlink(entry);
    const above = this.above(block);
    entry.rank = block.rank;
    entry.htmlRank = block.rank;
    entry.scopeRank = block.scopeRank;
    entry.specialRank = block.specialRank;
    entry.listItemRank = block.listItemRank;
    entry.below = block;
    entry.above = above;
    block.above = entry;
    if (above === null) this.current = entry;
    else above.below = entry;
  }

  above(entry: OpenElement): OpenElement | null {
    return entry === this.current ? null : entry.above;
  }

  private unlink(entry: OpenElement): void {
    const above = this.above(entry);
    entry.below.above = above;
    if (above === null) this.current = entry.below;
    else above.below = entry.below;
  }

  private forget(entry: OpenElement): void {
    entry.isOpen = false;
    let topmost = this.topmostByKey[entry.key];
    while (topmost !== undefined && !topmost.isOpen) topmost = topmost.namesakeBelow;
    this.topmostByKey[entry.key] = topmost;
  }

  topmost(name: Name): OpenElement | undefined {
    return this.topmostWithKey(keyOf(name, false));
  }

  /** In any namespace. */
  topmostWritten(name: Name): OpenElement | undefined {
    return higher(this.topmost(name), this.topmostWithKey(keyOf(name, true)));
  }

  private topmostWithKey(key: number): OpenElement | undefined {
    return key < this.topmostByKey.length ? this.topmostByKey[key] : undefined;
  }

  topmostOf(names: readonly Name[]): OpenElement | undefined {
    let found: OpenElement | undefined;
    for (const name of names) found = higher(found, this.topmost(name));
    return found;
  }

  private rankOf(name: Name): number {
    return this.topmost(name)?.rank ?? NONE;
  }

  // Each of the following gives the element if the search of that name would reach it.

  inScope(entry: OpenElement | undefined): OpenElement | undefined {
    return reached(entry, this.current.scopeRank);
  }

  inButtonScope(entry: OpenElement | undefined): OpenElement | undefined {
    return entry && reached(this.inScope(entry), this.rankOf(Name.button));
  }

  inListItemScope(entry: OpenElement | undefined): OpenElement | undefined {
    return reached(this.inScope(entry), Math.max(this.rankOf(Name.ol), this.rankOf(Name.ul)));
  }

  inTableScope(entry: OpenElement | undefined): OpenElement | undefined {
    return reached(entry, Math.max(this.rankOf(Name.table), this.rankOf(Name.template)));
  }

  aboveSpecial(entry: OpenElement | undefined): OpenElement | undefined {
    return reached(entry, this.current.specialRank);
  }

  aboveListItemBoundary(entry: OpenElement | undefined): OpenElement | undefined {
    return reached(entry, this.current.listItemRank);
  }

  foreignAboveHtml(name: Name): OpenElement | undefined {
    return reached(this.topmostWithKey(keyOf(name, true)), this.current.htmlRank);
  }
}

function reached(entry: OpenElement | undefined, boundaryRank: number): OpenElement | undefined {
  return entry !== undefined && entry.rank >= boundaryRank ? entry : undefined;
}

function higher(one: OpenElement | undefined, other: OpenElement | undefined): OpenElement | undefined {
  return other !== undefined && (one === undefined || other.rank > one.rank) ? other : one;
}
