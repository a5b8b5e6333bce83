import type { Cell, Column } from './column.ts';

export type Heading = Pick<Column<never>, 'name' | 'role'>;

/** One format. The output is `head`, then each row with `separator` between two rows, then `tail`. */
export interface Writer {
  head?: string;
  row: (cells: Cell[]) => string;
  separator?: string;
  tail?: string;
}
