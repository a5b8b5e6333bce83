import { HTML_SYNTAX } from '../lexer/syntax.ts';
import { Attribute } from '../nodes/attribute.ts';
import type { Document } from '../nodes/document.ts';
import { Remark } from '../nodes/remark.ts';
import { Tag } from '../nodes/tag.ts';
import { Text } from '../nodes/text.ts';
import { TYPED_TAGS } from '../nodes/typed/registry.ts';
import { Builder, DOCUMENT } from '../tree/builder.ts';
import { Islands } from '../tree/flat.ts';
import type { Tree } from '../tree/tree.ts';

const specimens: object[] = [];

/**
 * V8 throws compiled code away when the last object of a class that it relies on is collected. Between two parses no
 * builder is alive, so each full collection made the next parses four times slower. One of each class stays alive instead.
 */
export function keepSpecimens(createDocument: (tree: Tree) => Document): void {
  if (specimens.length > 0) return;
  const builder = new Builder('', HTML_SYNTAX, true);
  specimens.push(builder, new Attribute('a'), new Islands());
  const document = createDocument(builder.finish('standard', DOCUMENT));
  specimens.push(document.attributeLists);
  for (const nodeClass of [Text, Remark, Tag, ...new Map(TYPED_TAGS).values()])
    specimens.push(new nodeClass(document, DOCUMENT));
}
