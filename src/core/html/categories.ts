import { KNOWN_NAME_IDS, Name, NamespaceId } from './names.ts';

/** The standard's groups of elements, as bits. */
export enum Category {
  Special = 1 << 0,
  ScopeBoundary = 1 << 1,
  /** Stops the search for an `li`, `dd` or `dt` to close. */
  ListItemBoundary = 1 << 2,
  Formatting = 1 << 3,
  /** Closed by "generate implied end tags". */
  ImpliedEnd = 1 << 4,
  /** An author may leave out the end tag. */
  OptionalEnd = 1 << 5,
  Void = 1 << 6,
  Heading = 1 << 7,
  /** Holds only table parts; anything else is foster parented. */
  TableFrame = 1 << 8,
  /** A start tag that ends SVG and MathML. */
  LeavesForeignContent = 1 << 9,
  Foreign = 1 << 10,
  HtmlIntegrationPoint = 1 << 11,
  MathTextIntegrationPoint = 1 << 12,
  /** Its start tag does no more than close an open paragraph. */
  Block = 1 << 13,
  /** Neither special nor formatting, and yet "in body" has a rule for its start tag. */
  OwnRule = 1 << 14,
  IntegrationPoint = HtmlIntegrationPoint | MathTextIntegrationPoint,
}

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const VOID = 'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr';
const SCOPE_BOUNDARIES = 'applet caption html marquee object select table td template th';
const IMPLIED_END = 'dd dt li optgroup option p rb rp rt rtc';
const LIST_ITEM_BOUNDARIES = `${HEADINGS} ${VOID} ${SCOPE_BOUNDARIES} article aside blockquote body button center
  colgroup dd details dir dl dt fieldset figcaption figure footer form frameset head header hgroup iframe li listing
  main menu nav noembed noframes noscript ol plaintext pre script search section style summary tbody textarea tfoot
  thead title tr ul xmp`;

const MEMBERS: readonly [Category, string][] = [
  [Category.Special, `${LIST_ITEM_BOUNDARIES} address div p`],
  [Category.ScopeBoundary, SCOPE_BOUNDARIES],
  [Category.ListItemBoundary, LIST_ITEM_BOUNDARIES],
  [Category.Formatting, 'a b big code em font i nobr s small strike strong tt u'],
  [Category.ImpliedEnd, IMPLIED_END],
  [Category.OptionalEnd, `${IMPLIED_END} body caption colgroup head html tbody td tfoot th thead tr`],
  [Category.Void, VOID],
  [
    Category.Block,
    `address article aside blockquote center details dialog dir div dl fieldset figcaption figure footer header hgroup
    main menu nav ol p search section summary ul`,
  ],
  [Category.OwnRule, 'image math optgroup option rb rp rt rtc svg'],
  [Category.Heading, HEADINGS],
  [Category.TableFrame, 'table tbody tfoot thead tr'],
  [
    Category.LeavesForeignContent,
    `${HEADINGS} b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu meta nobr ol
    p pre ruby s small span strike strong sub sup table tt u ul var`,
  ],
];

const HTML_CATEGORIES: Uint16Array = new Uint16Array(Name.firstCustom);
for (const [category, names] of MEMBERS) {
  for (const name of names.split(/\s+/)) HTML_CATEGORIES[KNOWN_NAME_IDS.get(name) ?? Name.none] |= category;
}

export function htmlCategories(name: Name): number {
  return name < Name.firstCustom ? HTML_CATEGORIES[name] : 0;
}

const FOREIGN_BOUNDARY = Category.Foreign | Category.Special | Category.ScopeBoundary | Category.ListItemBoundary;

/** `annotation-xml` is an integration point only with an HTML `encoding`, which the caller has to look at. */
export function foreignCategories(name: Name, namespace: NamespaceId): number {
  switch (name) {
    case Name.foreignobject:
    case Name.desc:
    case Name.title:
      return namespace === NamespaceId.Svg ? FOREIGN_BOUNDARY | Category.HtmlIntegrationPoint : Category.Foreign;
    case Name.mi:
    case Name.mo:
    case Name.mn:
    case Name.ms:
    case Name.mtext:
      return namespace === NamespaceId.Math ? FOREIGN_BOUNDARY | Category.MathTextIntegrationPoint : Category.Foreign;
    case Name['annotation-xml']:
      return namespace === NamespaceId.Math ? FOREIGN_BOUNDARY : Category.Foreign;
    default:
      return Category.Foreign;
  }
}
