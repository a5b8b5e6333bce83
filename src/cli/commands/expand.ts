import { expandPattern, UrlPattern } from '../../core/url/pattern/url-pattern.ts';
import { ExitCode } from '../exit-code.ts';
import { paint, print } from '../terminal.ts';

export async function run(patterns: string[], { count }: { count?: boolean }): Promise<ExitCode> {
  if (count) await print([`${patterns.reduce((sum, pattern) => sum + new UrlPattern(pattern).count, 0n)}\n`]);
  else await print(toLines(patterns.map(expandPattern)));
  return ExitCode.success;
}

function* toLines(lists: Iterable<string>[]): Generator<string> {
  for (const urls of lists) for (const url of urls) yield `${paint(url)}\n`;
}
