import { asciiLowerCase } from '../html/characters.ts';
import { Name } from '../html/names.ts';
import { type AttributeCursor, NO_VALUE } from '../lexer/attributes.ts';
import { readDoctype } from '../lexer/doctype.ts';
import { type Tokens, TokenType } from '../lexer/tokens.ts';
import type { Node } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import { NONE, type NodeTable } from '../tree/table.ts';
import { combine, HASH_RANGE, Holds, TextHasher } from './hash.ts';
import { type Outline, Unnamed } from './outline.ts';

const NAMESPACES = 4;
/** Up to this many attributes, a list finds a duplicate sooner than a Set. */
const FEW_ATTRIBUTES = 16;

const hasher = new TextHasher();
const ID = hasher.hash('id');
const EMPTY = hasher.hash('');

/** A script can leave several Text nodes in a row. They count as one. */
export function joinedText(node: Node): string {
  if (node.kind === 'remark') return node.text;
  let text = '';
  for (let part: Node | null = node; part?.kind === 'text'; part = part.nextSibling) text += part.text;
  return text;
}

/** Hashes what each node means. It hashes the source in place, and decodes only what holds an escape. */
export class Labeller {
  private readonly outline: Outline;
  private readonly table: NodeTable;
  private readonly tokens: Tokens;
  private readonly nameHashes: Float64Array;
  private readonly fewNames = new Float64Array(FEW_ATTRIBUTES);
  private readonly moreNames = new Set<number>();
  private attributeCount = 0;

  constructor(outline: Outline) {
    const { table, tokens, names } = outline.document.tree;
    this.outline = outline;
    this.table = table;
    this.tokens = tokens;
    this.nameHashes = new Float64Array(names.count * NAMESPACES);
  }

  /** Returns false for empty text. `isRun` says that more Text nodes follow. */
  labelText(entry: number, id: number, isRun: boolean): boolean {
    const { table, tokens } = this;
    const token = table.ownToken(id);
    const type = tokens.typeOf(token);
    const isPlain =
      !isRun &&
      (type === TokenType.Text || type === TokenType.RawText) &&
      token === table.lastToken(id) &&
      tokens.editedHtmlOf(token) === undefined;
    let label = isPlain ? hasher.hash(tokens.source, tokens.startOf(token), tokens.endOf(token)) : EMPTY;
    if (!isPlain || hasher.holds & Holds.Escape) label = hasher.hash(joinedText(this.outline.nodeAt(entry)));
    this.outline.names[entry] = hasher.holds & Holds.NonSpace ? Unnamed.Text : Unnamed.Blank;
    this.outline.labels[entry] = label;
    return label !== EMPTY;
  }

  labelRemark(entry: number): void {
    this.outline.names[entry] = Unnamed.Remark;
    this.outline.labels[entry] = combine(Unnamed.Remark, hasher.hash(joinedText(this.outline.nodeAt(entry))));
  }

  labelTag(entry: number, id: number): void {
    const { table, outline } = this;
    const name = table.name(id);
    const slot = name * NAMESPACES + table.namespace(id);
    if (this.nameHashes[slot] === 0 || name === Name['!doctype']) this.nameHashes[slot] = this.hashName(entry);
    outline.names[entry] = this.nameHashes[slot];
    outline.labels[entry] = this.nameHashes[slot];
    if (name === Name['!doctype']) return;

    this.attributeCount = 0;
    if (table.ownToken(id) !== NONE) this.addAttributes(entry, table.ownToken(id));
    if (name === Name.html || name === Name.body) {
      for (const token of table.extraTokens.get(id) ?? []) this.addAttributes(entry, token);
    }
  }

  /** A doctype has no parts that could change one by one, so all of it is its name. */
  private hashName(entry: number): number {
    const tag = this.outline.nodeAt(entry) as Tag;
    if (tag.name !== '!doctype') return hasher.hash(`${tag.namespace} ${tag.name}`);
    const { name, publicId, systemId } = readDoctype(tag.startTagHtml, this.tokens.syntax);
    return hasher.hash(JSON.stringify([name ?? '', publicId ?? '', systemId ?? '']));
  }

  /** The attributes' hashes are added up, so their order does not count. */
  private addAttributes(entry: number, token: number): void {
    const { names, labels, identities } = this.outline;
    for (const attribute = this.tokens.attributesOf(token); attribute.next(); ) {
      const name = this.hashAttributeName(attribute);
      if (this.isRepeated(name)) continue;
      const value = this.hashAttributeValue(attribute);
      const sum = labels[entry] + combine(name, value);
      labels[entry] = sum < HASH_RANGE ? sum : sum - HASH_RANGE;
      if (name === ID && value !== EMPTY) identities[entry] = combine(names[entry], value);
    }
  }

  private hashAttributeName(attribute: AttributeCursor): number {
    const hash = hasher.hash(attribute.source, attribute.nameStart, attribute.nameEnd);
    if (!(hasher.holds & (Holds.Capital | Holds.Escape))) return hash;
    const name = attribute.name(this.tokens.syntax);
    return hasher.hash(this.tokens.syntax.xml ? name : asciiLowerCase(name));
  }

  private hashAttributeValue(attribute: AttributeCursor): number {
    if (attribute.valueStart === NO_VALUE) return EMPTY;
    const hash = hasher.hash(attribute.source, attribute.valueStart, attribute.valueEnd);
    return hasher.holds & (Holds.Escape | Holds.TabOrNewline) ? hasher.hash(attribute.value(this.tokens.syntax)) : hash;
  }

  private isRepeated(name: number): boolean {
    const { fewNames, moreNames, attributeCount } = this;
    for (let index = 0; index < Math.min(attributeCount, FEW_ATTRIBUTES); index++) {
      if (fewNames[index] === name) return true;
    }
    if (attributeCount < FEW_ATTRIBUTES) fewNames[attributeCount] = name;
    else {
      if (attributeCount === FEW_ATTRIBUTES) moreNames.clear();
      if (moreNames.has(name)) return true;
      moreNames.add(name);
    }
    this.attributeCount++;
    return false;
  }
}
