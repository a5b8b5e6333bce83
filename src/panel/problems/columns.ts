import type { ExportSetup } from '../export/use-export.tsx';

const NAMES = ['severity', 'code', 'line', 'column', 'message', 'excerpt', 'view', 'page'] as const;

export type ProblemColumn = (typeof NAMES)[number];

export const PROBLEM_EXPORT: ExportSetup = {
  name: 'problems',
  noun: 'problem',
  defaults: { format: 'csv', columns: [...NAMES], template: '{line}:{column} {message}' },
  offer: { names: NAMES },
};
