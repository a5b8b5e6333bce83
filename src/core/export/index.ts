export { type Cell, type Column, ExportError } from './column.ts';
export { createExporter, type Exporter, type ExportOptions, exportGrid, exportRows } from './exporter.ts';
export type { Format } from './formats.ts';
export { linkColumn } from './link-columns.ts';
export { nodeColumn } from './node-columns.ts';
