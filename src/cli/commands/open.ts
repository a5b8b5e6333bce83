import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TagscopeError } from '../../core/errors.ts';
import { type OpenOptions, openBrowser } from '../browser/open.ts';
import { ExitCode } from '../exit-code.ts';

export async function run(
  target: string | undefined,
  options: Omit<OpenOptions, 'extensionFolder'>,
): Promise<ExitCode> {
  // This file is built into dist/cli.
  const extensionFolder = join(import.meta.dirname, '..', 'extension');
  await openBrowser({ ...options, extensionFolder, url: target === undefined ? undefined : toUrl(target) });
  return ExitCode.success;
}

function toUrl(target: string): string {
  if (existsSync(target)) return pathToFileURL(target).href;
  if (/^(?:https?|file):/i.test(target) && URL.canParse(target)) return target;
  throw new TagscopeError('usage', `"${target}" is neither a file nor a URL that starts with http:// or https://.`);
}
