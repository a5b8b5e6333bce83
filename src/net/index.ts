export { FetchError, type FetchErrorCode } from './fetch-error.ts';
export { fetchPages, type PageResult } from './fetch-pages.ts';
export { type Fetch, Fetcher, type FetcherOptions, type Probe, type RequestOptions } from './fetcher.ts';
export type { FetchedPage } from './read-page.ts';
