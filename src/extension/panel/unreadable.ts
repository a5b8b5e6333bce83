import { TagscopeError } from '../../core/errors.ts';
import type { Unreadable } from '../../protocol/live-page.ts';

const MESSAGES: Record<Exclude<Unreadable['cause'], 'limit'>, string> = {
  'browser-page':
    'The browser lets no extension read this page: it is one of its own pages, its viewer for PDF or JSON, an error ' +
    'page or its add-on store. Go to a web page.',
  'browser-frame':
    'The browser lets no extension read this frame: it holds a viewer, an error page or a protected site.',
  'not-markup': 'This is a PDF, which has no markup to show. Tagscope reads HTML and XML.',
  'host-access': 'Tagscope has no access to this site. Allow it to read websites, then refresh.',
  'file-access':
    "Tagscope has no access to local files. Allow that on the browser's page for this extension, or drop the file here.",
  'not-loaded': 'This frame loads lazily and has not loaded yet. Scroll it into view, then refresh.',
  'no-answer':
    'The page does not answer: it may be busy, paused in the debugger or showing a dialog. Refresh to retry.',
};

export function unreadable(cause: keyof typeof MESSAGES): Unreadable {
  return { cause, message: MESSAGES[cause] };
}

/** Why the content script could not be put into a tab. Browsers hide the address of a page that they keep from us. */
export function explainRefusal({
  url,
  hasHostAccess,
}: {
  url: string | undefined;
  hasHostAccess: boolean;
}): Unreadable {
  if (url?.startsWith('file:')) return unreadable('file-access');
  if (!hasHostAccess && (url === undefined || url.startsWith('http'))) return unreadable('host-access');
  return unreadable('browser-page');
}

/** Why a frame that has the content script gave no capture. */
export function explainFailure(error: unknown): Unreadable {
  const isLimit = error instanceof TagscopeError && error.code === 'limit';
  return isLimit ? { cause: 'limit', message: error.message } : unreadable('no-answer');
}
