import type { Link } from '../extract/link.ts';
import { type Column, unknownColumn } from './column.ts';

const COLUMNS: readonly Column<Link>[] = [
  { name: 'url', role: 'url', value: (link) => link.url },
  { name: 'text', role: 'label', value: (link) => link.text },
  { name: 'kind', value: (link) => link.kind },
  { name: 'tag', value: (link) => link.tag },
  { name: 'attribute', value: (link) => link.attribute },
  { name: 'raw', value: (link) => link.raw },
  { name: 'descriptor', value: (link) => link.descriptor },
  { name: 'rel', value: (link) => link.rel },
  { name: 'nofollow', value: (link) => link.nofollow },
  { name: 'same-site', value: (link) => link.sameSite },
  { name: 'line', value: (link) => link.line },
  { name: 'column', value: (link) => link.column },
];

export const LINK_COLUMN_NAMES = COLUMNS.map(({ name }) => name);

export function linkColumn(name: string): Column<Link> {
  const column = COLUMNS.find((candidate) => candidate.name === name);
  if (!column) throw unknownColumn(name, LINK_COLUMN_NAMES);
  return column;
}
