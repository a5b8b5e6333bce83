export type { Severity } from '../lexer/syntax-messages.ts';
export type { Place, Problem } from './problems.ts';
export type { QuirksMode } from './tree.ts';
