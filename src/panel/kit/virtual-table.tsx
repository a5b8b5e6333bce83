// biome-ignore-all lint/a11y/useSemanticElements: table elements cannot be positioned row by row
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active row
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';
import { useSize } from './use-size.ts';
import { type ListProps, VirtualList } from './virtual-list.tsx';

export interface Column<Row> {
  id: string;
  title: string;
  /** A fixed width such as '60px', or a share of the rest such as '2fr'. */
  width: string;
  render: (row: Row, index: number) => ComponentChildren;
  align?: 'end';
  sortable?: boolean;
  /** Leaves the column out when the table is narrower than this many pixels. */
  hideBelow?: number;
}

interface Sort {
  column: string;
  descending: boolean;
}

interface VirtualTableProps<Row> extends ListProps<Row> {
  columns: readonly Column<Row>[];
  sort?: Sort | null;
  /** A header's clicks give ascending, descending, then null for the natural order. */
  onSort?: (sort: Sort | null) => void;
}

export function VirtualTable<Row>({ columns, sort, onSort, ...list }: VirtualTableProps<Row>): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const { width } = useSize(container);
  const shown = columns.filter((column) => width >= (column.hideBelow ?? 0));
  const tracks = shown.map((column) => (column.width.endsWith('fr') ? `minmax(0, ${column.width})` : column.width));

  function drawHeader({ id, title, sortable }: Column<Row>): JSX.Element {
    const order = sort?.column === id ? (sort.descending ? 'descending' : 'ascending') : undefined;
    const next = order === 'descending' ? null : { column: id, descending: order === 'ascending' };
    const text = <span class="cell ellipsis">{title}</span>;
    return (
      <div key={id} role="columnheader" aria-sort={order}>
        {sortable ? (
          <button type="button" onClick={() => onSort?.(next)}>
            {text}
            {order && <Icon name={order === 'ascending' ? 'up' : 'down'} class="muted" />}
          </button>
        ) : (
          text
        )}
      </div>
    );
  }

  return (
    <div ref={container} class="stack">
      <VirtualList
        {...list}
        role="grid"
        class={`virtual-table ${list.class ?? ''}`}
        style={{ '--columns': tracks.join(' ') }}
        header={
          <div class="table-header" role="row" aria-rowindex={1}>
            {shown.map(drawHeader)}
          </div>
        }
        renderRow={(row, index) =>
          shown.map((column) => (
            <div key={column.id} role="gridcell" class={`cell ellipsis ${column.align ?? ''}`}>
              {column.render(row, index)}
            </div>
          ))
        }
      />
    </div>
  );
}
