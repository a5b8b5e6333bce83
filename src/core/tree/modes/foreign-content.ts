import { Category, foreignCategories, htmlCategories } from '../../html/categories.ts';
import { asciiLowerCase } from '../../html/characters.ts';
import { Name, NamespaceId } from '../../html/names.ts';
import { TokenType } from '../../lexer/tokens.ts';
import type { Builder } from '../builder.ts';
import { insertLeaf, insertText, isBlank } from '../insertion.ts';
import { Step } from './mode.ts';

const HTML_ENCODINGS = ['text/html', 'application/xhtml+xml'];
const HTML_FONT_ATTRIBUTES = ['color', 'face', 'size'];

export function insertForeignElement(builder: Builder, namespace: NamespaceId): Step {
  const { name, selfClosing } = builder.token;
  const node = insertLeaf(builder, name, namespace);
  if (selfClosing) return Step.Done;
  const holdsHtml =
    name === Name['annotation-xml'] &&
    namespace === NamespaceId.Math &&
    HTML_ENCODINGS.includes(asciiLowerCase(builder.attribute('encoding') ?? ''));
  builder.open.push(node, name, foreignCategories(name, namespace) | (holdsHtml ? Category.HtmlIntegrationPoint : 0));
  return Step.Done;
}

/**
 * The tree construction dispatcher and the rules for foreign content, for when the adjusted current node is foreign.
 * Returns false if the token is left to the insertion mode.
 */
export function processAsForeign(builder: Builder): boolean {
  const { type, name } = builder.token;
  if (type === TokenType.EndOfInput) return false;
  if (type === TokenType.EndTag) return endForeignElement(builder);
  const categories = builder.adjustedCategories();
  if (categories & Category.HtmlIntegrationPoint) return false;
  const isMathMark = type === TokenType.StartTag && (name === Name.mglyph || name === Name.malignmark);
  if (categories & Category.MathTextIntegrationPoint && !isMathMark) return false;

  const parent = builder.adjustedCurrentNode();
  if (type !== TokenType.StartTag) {
    builder.framesetOk &&= isBlank(builder);
    insertText(builder, parent.namespace);
    return true;
  }
  if (name === Name.svg && parent.name === Name['annotation-xml'] && parent.namespace === NamespaceId.Math)
    return false;
  if (isHtmlOnly(builder)) return leaveForeignContent(builder);
  insertForeignElement(builder, parent.namespace);
  return true;
}

function isHtmlOnly(builder: Builder): boolean {
  const { name } = builder.token;
  if (name === Name.font) return HTML_FONT_ATTRIBUTES.some((attribute) => builder.attribute(attribute) !== null);
  return (htmlCategories(name) & Category.LeavesForeignContent) !== 0;
}

function leaveForeignContent(builder: Builder): false {
  const { open } = builder;
  while (open.current.categories & Category.Foreign && !(open.current.categories & Category.IntegrationPoint)) {
    builder.popUnclosed();
  }
  return false;
}

function endForeignElement(builder: Builder): boolean {
  const { name } = builder.token;
  if (name === Name.br || name === Name.p) return leaveForeignContent(builder);
  const element = builder.open.foreignAboveHtml(name);
  if (element === undefined && !builder.isAtContext()) return false;
  builder.closeOrIgnore(element);
  return true;
}
