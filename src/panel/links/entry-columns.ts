import { adaptColumn, type Column, unknownColumn } from '../../core/export/column.ts';
import { LINK_COLUMN_NAMES, linkColumn } from '../../core/export/link-columns.ts';
import type { CheckResult } from './check/check-result.ts';
import type { Entry } from './engine/select-links.ts';

interface CheckedEntry extends Entry {
  check: CheckResult | undefined;
}

/** What the tab knows beyond the link itself. */
const OWN_COLUMNS: readonly Column<CheckedEntry>[] = [
  { name: 'text', role: 'label', value: ({ text }) => text },
  { name: 'count', value: ({ count }) => count },
  { name: 'page', value: ({ first }) => first.pageUrl },
];

const CHECK_COLUMNS: readonly Column<CheckedEntry>[] = [
  { name: 'result', value: ({ check }) => check?.verdict ?? null },
  { name: 'status', value: ({ check }) => check?.status ?? null },
  { name: 'final-url', value: ({ check }) => check?.finalUrl ?? null },
  { name: 'note', value: ({ check }) => check?.note ?? null },
];

export const CHECK_COLUMN_NAMES = CHECK_COLUMNS.map(({ name }) => name);
export const ENTRY_COLUMN_NAMES = [...new Set([...LINK_COLUMN_NAMES, ...OWN_COLUMNS.map(({ name }) => name)])];

export function entryColumn(name: string): Column<CheckedEntry> {
  const own = [...OWN_COLUMNS, ...CHECK_COLUMNS].find((column) => column.name === name);
  if (own) return own;
  if (!LINK_COLUMN_NAMES.includes(name)) throw unknownColumn(name, [...ENTRY_COLUMN_NAMES, ...CHECK_COLUMN_NAMES]);
  return adaptColumn(linkColumn(name), ({ first }) => first.link);
}
