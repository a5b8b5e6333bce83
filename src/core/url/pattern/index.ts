export { PatternError, type PatternErrorCode } from './pattern-error.ts';
export { expandPattern, UrlPattern } from './url-pattern.ts';
