import type { Cell } from '../export/column.ts';
import { linkColumn } from '../export/link-columns.ts';
import type { Link } from '../extract/link.ts';
import { extractLinks } from '../extract/links.ts';
import { toOneLine } from '../html/normalize-space.ts';
import type { Document } from '../nodes/document.ts';
import { createExtractor, type Extractor } from './extractor.ts';
import type { LinksTask } from './task.ts';

export function linkExtractor({ all, repeats, columns }: LinksTask): Extractor {
  const { headings, read } = createExtractor(columns, linkColumn, (document) => findLinks(document, all));
  if (repeats) return { headings, read };
  return {
    headings,
    read(document, page): Cell[][] {
      const seen = new Set<unknown>();
      // Two invalid URLs both read as null, yet are not the same link.
      return read(document, page).filter(
        (cells) => cells.includes(null) || seen.size < seen.add(cells.length === 1 ? cells[0] : cells.join('\0')).size,
      );
    },
  };
}

function findLinks(document: Document, all: boolean | undefined): Link[] {
  const links = extractLinks(document, all ? {} : { kinds: ['hyperlink'] });
  if (document.resolveUrl('.') !== null) return links;
  // With nothing to resolve against, a relative URL is worth more as written than left out.
  const isRelative = ({ url, raw }: Link): boolean => url === null && URL.canParse(raw, 'relative://page/');
  return links.map((link) => (isRelative(link) ? { ...link, url: toOneLine(link.raw) } : link));
}
