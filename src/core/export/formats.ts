export const FORMATS = {
  plain: { label: 'plain text', extension: 'txt', mediaType: 'text/plain' },
  tsv: { label: 'TSV', extension: 'tsv', mediaType: 'text/tab-separated-values' },
  csv: { label: 'CSV', extension: 'csv', mediaType: 'text/csv' },
  json: { label: 'JSON', extension: 'json', mediaType: 'application/json' },
  markdown: { label: 'Markdown', extension: 'md', mediaType: 'text/markdown' },
  html: { label: 'HTML', extension: 'html', mediaType: 'text/html' },
  template: { label: 'template', extension: 'txt', mediaType: 'text/plain' },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];
