import { wrongArgument } from '../errors.ts';
import { Document } from '../nodes/document.ts';

/** For what reads a page as a whole, and so cannot start from one of its nodes. */
export function checkDocument(given: unknown): void {
  if (!(given instanceof Document)) throw wrongArgument('a parsed document', given);
}
