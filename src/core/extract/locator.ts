import { Page } from '../lexer/page.ts';

interface Position {
  line: number;
  column: number;
}

/** Gives the positions of offsets into a text that starts at `origin`. */
export function createLocator(text: string, origin: Position = { line: 1, column: 1 }): (offset: number) => Position {
  const page = new Page(text);
  return (offset) => placeAfter(origin, { line: page.lineAt(offset), column: page.columnAt(offset) });
}

/** Turns a position in a text that starts at `origin` into one in the page. */
export function placeAfter(origin: Position, { line, column }: Position): Position {
  return { line: origin.line + line - 1, column: line === 1 ? origin.column + column - 1 : column };
}
