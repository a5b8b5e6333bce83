import { tableGrid } from '../extract/tables.ts';
import { toOneLine } from '../html/normalize-space.ts';
import type { Document } from '../nodes/document.ts';
import { findTags } from '../nodes/find-tags.ts';
import type { Node } from '../nodes/node.ts';
import type { Tag } from '../nodes/tag.ts';
import { compileFilter, findMatches } from '../query/filter-description.ts';
import { PAGE_COLUMN } from './extractor.ts';
import type { Sheet } from './sheets.ts';
import type { TablesTask } from './task.ts';

/** Reads each table that the filter matches, or the first one inside a match. Throws at once for a faulty filter. */
export function tableReader({ filter }: TablesTask): (document: Document) => Sheet[] {
  compileFilter(filter);
  return (document) => [...new Set(findMatches(document, filter).flatMap(tableAt))].map(toSheet);
}

function tableAt(node: Node): Tag[] {
  if (node.kind !== 'tag') return [];
  return node.name === 'table' ? [node] : findTags(node, { names: ['table'] }).slice(0, 1);
}

function toSheet(table: Tag): Sheet {
  const grid = tableGrid(table);
  const header = grid.slice(0, countHeaderRows(table));
  const taken = new Map([[PAGE_COLUMN, 1]]);
  const headings = (grid[0] ?? []).map((_, column) => {
    const words = new Set(header.map((row) => toOneLine(row[column])).filter(Boolean));
    return { name: takeName([...words].join(' ') || String(column + 1), taken) };
  });
  return { headings, rows: grid.slice(header.length) };
}

/** `taken` holds the last number tried for each name. */
function takeName(wanted: string, taken: Map<string, number>): string {
  let name = wanted;
  while (taken.has(name)) {
    const number = (taken.get(wanted) ?? 1) + 1;
    taken.set(wanted, number);
    name = `${wanted} (${number})`;
  }
  taken.set(name, 1);
  return name;
}

/** The rows of `thead`, or else the leading rows that hold only `th` cells. */
function countHeaderRows(table: Tag): number {
  const rowsOf = (group: string): Tag[] => tagsIn(table, group).flatMap((tag) => tagsIn(tag, 'tr'));
  const firstDataRow = rowsOf('tbody').findIndex((row) => tagsIn(row, 'td').length > 0);
  return rowsOf('thead').length || Math.max(firstDataRow, 0);
}

function tagsIn(parent: Tag, name: string): Tag[] {
  return parent.children.filter((child): child is Tag => child.kind === 'tag' && child.name === name);
}
