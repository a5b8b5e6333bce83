export { summarizeForCrawler } from './crawler-summary.ts';
export { type Change, diff } from './diff.ts';
export { type Difference, describeChange } from './difference.ts';
export { findTwins, type Twins } from './twins.ts';
