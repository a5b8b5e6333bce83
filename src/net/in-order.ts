/** How far the work may run ahead of a slow item. It bounds the memory that waiting results take. */
const LOOKAHEAD = 128;

/** Works on several items at once and gives the results in the items' order. `work` must not reject. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for (const item of items) {
    if (started.push(work(item)) === LOOKAHEAD) yield* started.splice(0, 1);
  }
  while (started.length > 0) yield* started.splice(0, 1);
}
