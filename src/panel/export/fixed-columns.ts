import { type Column, unknownColumn } from '../../core/export/column.ts';
import { exportRows } from '../../core/export/exporter.ts';
import type { Exported, ExportRequest } from './export-request.ts';

/** Answers a request for rows whose columns are a fixed set. */
export function exportWithColumns<Row>(
  rows: readonly Row[],
  values: Readonly<Record<string, Column<Row>['value']>>,
  request: ExportRequest,
): Exported {
  const columns = request.columns.map((name) => {
    if (!Object.hasOwn(values, name)) throw unknownColumn(name, Object.keys(values));
    return { name, value: values[name] };
  });
  const written = rows.slice(0, request.limit);
  return { text: exportRows(written, columns, request), count: written.length };
}
