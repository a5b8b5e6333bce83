export interface Position {
  line: number;
  column: number;
}

/** Gives the positions of ascending offsets into a text that starts at `origin`. */
export function createLocator(text: string, origin: Position = { line: 1, column: 1 }): (offset: number) => Position {
  const lineEnd = /\r\n?|\n/g;
  let line = origin.line;
  let lineStart = 1 - origin.column;
  let hasNextLine = lineEnd.test(text);
  return (offset) => {
    while (hasNextLine && lineEnd.lastIndex <= offset) {
      line++;
      lineStart = lineEnd.lastIndex;
      hasNextLine = lineEnd.test(text);
    }
    return { line, column: offset - lineStart + 1 };
  };
}
