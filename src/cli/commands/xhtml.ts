import { identityHtmlMapper } from '../../core/events/mappers.ts';
import { toXhtml } from '../../core/events/xhtml.ts';
import type { ExitCode } from '../exit-code.ts';
import type { InputOptions, RowOptions } from '../options.ts';
import { printPages } from '../print-pages.ts';

export function run(operands: string[], options: InputOptions & RowOptions & { keepAll?: boolean }): Promise<ExitCode> {
  const mapper = options.keepAll ? identityHtmlMapper : undefined;
  return printPages(operands, options, 'xhtml', (document) => toXhtml(document, { mapper }));
}
