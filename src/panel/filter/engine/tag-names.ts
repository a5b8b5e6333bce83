import type { Document } from '../../../core/nodes/document.ts';
import { walk } from '../../../core/nodes/walk.ts';

const MOST_SUGGESTIONS = 8;

export interface TagNameCount {
  name: string;
  count: number;
}

/** The most frequent first. */
export function countTagNames(documents: readonly Document[]): TagNameCount[] {
  const counts = new Map<string, number>();
  for (const document of documents) {
    for (const node of walk(document)) if (node.kind === 'tag') counts.set(node.name, (counts.get(node.name) ?? 0) + 1);
  }
  // Other names would have to be escaped, and the doctype is no element.
  const plain = [...counts].filter(([name]) => /^[a-z][\w-]{0,99}$/i.test(name));
  return plain.map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
}

/** The names that start with what was typed, a whole name first. */
export function suggestNames(names: readonly TagNameCount[], typed: string): TagNameCount[] {
  const start = typed.toLowerCase();
  const fitting = names.filter(({ name }) => name.toLowerCase().startsWith(start));
  const isWhole = ({ name }: TagNameCount): number => Number(name.length === start.length);
  return fitting.sort((a, b) => isWhole(b) - isWhole(a)).slice(0, MOST_SUGGESTIONS);
}
