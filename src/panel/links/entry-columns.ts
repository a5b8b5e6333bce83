import { adaptColumn, type Column, unknownColumn } from '../../core/export/column.ts';
import { LINK_COLUMN_NAMES, linkColumn } from '../../core/export/link-columns.ts';
import type { CheckResult } from './check/check-result.ts';
import type { Entry } from './engine/select-links.ts';

export interface CheckedEntry extends Entry {
  check: CheckResult | undefined;
}

/** What the tab knows beyond the link itself. */
const OWN_COLUMNS: readonly Column<CheckedEntry>[] = [
  { name: 'text', role: 'label', value: ({ text }) => text },
  { name: 'count', value: ({ count }) => count },
  { name: 'page', value: ({ first }) => first.pageUrl },
  { name: 'result', value: ({ check }) => check?.verdict ?? null },
  { name: 'status', value: ({ check }) => check?.status ?? null },
  { name: 'final-url', value: ({ check }) => check?.finalUrl ?? null },
  { name: 'note', value: ({ check }) => check?.note ?? null },
];

export const ENTRY_COLUMN_NAMES = [...new Set([...LINK_COLUMN_NAMES, ...OWN_COLUMNS.map(({ name }) => name)])];

export function entryColumn(name: string): Column<CheckedEntry> {
  if (!ENTRY_COLUMN_NAMES.includes(name)) throw unknownColumn(name, ENTRY_COLUMN_NAMES);
  return OWN_COLUMNS.find((column) => column.name === name) ?? adaptColumn(linkColumn(name), ({ first }) => first.link);
}
