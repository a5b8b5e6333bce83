// Nearly every start tag either holds no URL or is an `<a href="…">` with nothing else of note. One regular expression
// tells each case faster than its attributes can be stepped through. Any other tag gets the full reading.

import { Name, NamespaceId } from '../html/names.ts';
import { decodeAttributeValue } from '../lexer/attributes.ts';
import { Info } from '../tree/table.ts';
import type { Tree } from '../tree/tree.ts';
import { URL_ATTRIBUTES } from '../url/url-attributes.ts';

const SPACE = String.raw`[\t\n\r ]+`;
const URL_NAMES = [...new Set(URL_ATTRIBUTES)].filter((name) => name !== 'style').join('|');
/** The count is bounded because a regular expression keeps a stack entry per repeat. */
const attributesOtherThan = (names: string): string =>
  `(?:${SPACE}(?!(?:${names})=|style="[^"(&@]*[(&@])[a-z-]+="[^"]*"){0,30}`;

const WITHOUT_URL = new RegExp(`<[a-z\\d]+${attributesOtherThan(URL_NAMES)} ?/?>`, 'y');
const BESIDE_HREF = attributesOtherThan(`rel|${URL_NAMES}`);
const PLAIN_HYPERLINK = new RegExp(`<a${BESIDE_HREF}${SPACE}href="([^"]*)"${BESIDE_HREF} ?>`, 'y');

const SHORTEST_WITH_URL = '<a href>'.length;

/** Whether the tag's attributes are all in one start tag, which stands in the source as it was parsed. */
function isAsWritten({ table, tokens }: Tree, node: number): boolean {
  return (
    !table.has(node, Info.Implied | Info.HasExtraTokens) && tokens.editedHtmlOf(table.ownToken(node)) === undefined
  );
}

/** True only for a tag that surely has no URL in its attributes. */
export function plainlyHoldsNoUrl(tree: Tree, node: number): boolean {
  if (!isAsWritten(tree, node)) return false;
  const { table, tokens } = tree;
  const token = table.ownToken(node);
  const start = tokens.startOf(token);
  if (tokens.endOf(token) - start < SHORTEST_WITH_URL) return true;
  WITHOUT_URL.lastIndex = start;
  return WITHOUT_URL.test(tokens.source);
}

/** The `href` of an `a` that surely has no `rel` and no other URL; otherwise null. */
export function plainHyperlinkTarget(tree: Tree, node: number): string | null {
  const { table, tokens } = tree;
  if (table.name(node) !== Name.a || table.namespace(node) !== NamespaceId.Html || !isAsWritten(tree, node))
    return null;
  PLAIN_HYPERLINK.lastIndex = tokens.startOf(table.ownToken(node));
  const match = PLAIN_HYPERLINK.exec(tokens.source);
  return match && decodeAttributeValue(match[1], tokens.syntax);
}
