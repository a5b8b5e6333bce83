import type { Syntax } from './syntax.ts';

/** Blots out `<% %>` and `<? ?>`, offsets unchanged, so that their quotes and `>` cannot end an attribute or a tag. */
export function maskServerCode(source: string, syntax: Syntax): string {
  if (!syntax.serverTags) return source;
  return source.replace(/<([%?])[\s\S]*?(\1>|$)/g, (code, _mark, closer) =>
    closer === '' ? code : '_'.repeat(code.length),
  );
}
