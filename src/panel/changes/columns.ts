import type { ExportSetup } from '../export/use-export.tsx';

const NAMES = ['change', 'subject', 'where', 'served', 'live'] as const;

export type ChangeColumn = (typeof NAMES)[number];

export const CHANGE_EXPORT: ExportSetup = {
  name: 'changes',
  noun: 'change',
  defaults: { format: 'csv', columns: [...NAMES], template: '{change} {subject} {where}: {live}' },
  offer: { names: NAMES },
};
