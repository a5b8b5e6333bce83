import { parse } from '../parse/parse.ts';
import { LinkFinder } from './link-finder.ts';
import { ReadableText } from './readable-text.ts';
import { TagReader } from './tag-reader.ts';

const specimens: object[] = [];

/** Keeps the extractors' compiled code through a full collection, as `parse/specimens.ts` does the parser's. */
export function keepSpecimens(): void {
  if (specimens.length > 0) return;
  const document = parse('');
  const finder = LinkFinder.for(document, () => undefined);
  specimens.push(finder, new TagReader(document).read(document.children[0].id), new ReadableText());
}
