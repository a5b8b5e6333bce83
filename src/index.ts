export * from './core/encoding/index.ts';
export { TagscopeError } from './core/errors.ts';
export { LIMITS, type Limit, LimitError } from './core/limits.ts';
export * from './core/url/index.ts';
export * from './core/url/pattern/index.ts';
export * from './net/index.ts';
