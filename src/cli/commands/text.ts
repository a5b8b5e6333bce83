import { extractText } from '../../core/extract/text.ts';
import type { ExitCode } from '../exit-code.ts';
import type { InputOptions, RowOptions } from '../options.ts';
import { printPages } from '../print-pages.ts';

export function run(operands: string[], options: InputOptions & RowOptions & { links?: boolean }): Promise<ExitCode> {
  return printPages(operands, options, 'text', (document) => extractText(document, { links: options.links }));
}
