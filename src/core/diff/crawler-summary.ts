import { extractLinks } from '../extract/links.ts';
import { extractMetadata } from '../extract/metadata.ts';
import type { Document } from '../nodes/document.ts';
import type { Node } from '../nodes/node.ts';
import { type CrawlerSubject, type Difference, typeOfDifference } from './difference.ts';

/** Something that a crawler reads. Two with the same key are the same to it. */
interface Item {
  key: string;
  where: string;
  value: string;
  node: () => Node | null;
}

/** Where each value usually comes from, so that a difference can point at its tag. */
const FIELD_SOURCES = {
  title: 'title',
  canonical: 'link[rel~=canonical]',
  robots: 'meta[name=robots i]',
  description: 'meta[name=description i]',
  language: 'html',
} as const;

/** In SVG and XML these names can nest, and each level would print all those below it. */
const HEAD_TAGS = ':root > head > :not(title), :is(meta, link, script[type="application/ld+json"]):not(:has(> *))';

/** What a crawler reads differently in the two documents, the weightiest first. */
export function summarizeForCrawler(before: Document, after: Document): Difference[] {
  const [old, current] = [before, after].map(readPage);
  const fields = (Object.keys(FIELD_SOURCES) as (keyof typeof FIELD_SOURCES)[]).flatMap((subject): Difference[] => {
    const [from, to] = [old.fields[subject], current.fields[subject]];
    if (from === to) return [];
    const [oldTag, tag] = [before, after].map((document) => document.select(FIELD_SOURCES[subject]).at(0) ?? null);
    return [{ type: typeOfDifference(from, to), subject, where: subject, from, to, before: oldTag, after: tag }];
  });
  return [
    ...fields,
    ...onOneSide('heading', old.headings, current.headings),
    ...onOneSide('link', old.links, current.links),
    ...onOneSide('head tag', old.headTags, current.headTags),
  ];
}

interface CrawledPage {
  fields: Record<keyof typeof FIELD_SOURCES, string | null>;
  headings: Item[];
  links: Item[];
  headTags: Item[];
}

function readPage(document: Document): CrawledPage {
  const { title, canonical, robots, description, language, headings } = extractMetadata(document);
  const nodeById = (id: number | null): Item['node'] => {
    return () => (id === null ? null : document.nodeById(id));
  };
  return {
    fields: { title, canonical, robots: robots.toSorted().join(', ') || null, description, language },
    headings: headings.map(({ level, text, nodeId }) => {
      return { key: `${level} ${text}`, where: `h${level}`, value: text, node: nodeById(nodeId) };
    }),
    links: extractLinks(document, { kinds: ['hyperlink'] }).map(({ url, raw, text, nodeId }) => {
      return { key: url ?? raw, where: text, value: url ?? raw, node: nodeById(nodeId) };
    }),
    headTags: document.select(HEAD_TAGS).map((tag) => {
      // A nonce is new in every response.
      const attributes = tag.attributes
        .filter(({ name }) => name !== 'nonce')
        .map(({ name, value }) => JSON.stringify([name, value]))
        .sort();
      return {
        key: `${tag.name} ${attributes} ${tag.plainText}`,
        where: tag.name,
        value: tag.toHtml(),
        node: () => tag,
      };
    }),
  };
}

function onOneSide(subject: CrawlerSubject, old: readonly Item[], current: readonly Item[]): Difference[] {
  return [
    ...missingFrom(old, current).map(({ where, value, node }): Difference => {
      return { type: 'added', subject, where, from: null, to: value, before: null, after: node() };
    }),
    ...missingFrom(current, old).map(({ where, value, node }): Difference => {
      return { type: 'removed', subject, where, from: value, to: null, before: node(), after: null };
    }),
  ];
}

/** The first of each of the `items` that `others` lacks. */
function missingFrom(others: readonly Item[], items: readonly Item[]): Item[] {
  const seen = new Set(others.map(({ key }) => key));
  return items.filter(({ key }) => !seen.has(key) && seen.add(key));
}
