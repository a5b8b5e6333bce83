import { NONE } from '../../tree/table.ts';

/** What printing has to know of the edits to a document. */
export class EditLog {
  revision = 0;
  /** Whether nodes have been added, moved or removed, so that tokens can no longer just be printed in order. */
  isRestructured = false;
  /** The nodes at which the printed markup might parse differently from the tree. */
  readonly suspects = new Set<number>();
  /** Those of them after which something else now follows than the parser saw there. */
  readonly beforeSeams = new Set<number>();

  /** For an edit that may change how the markup at this node is parsed. */
  recordRisky(node: number): void {
    this.revision++;
    if (node !== NONE) this.suspects.add(node);
  }

  /** For two siblings that an edit has made neighbours. Either may be `NONE`. */
  recordSeam(before: number, after: number): void {
    this.recordRisky(before);
    this.recordRisky(after);
    if (before !== NONE) this.beforeSeams.add(before);
  }
}
