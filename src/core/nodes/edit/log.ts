/** What printing has to know of the edits to a document. */
export class EditLog {
  revision = 0;
  /** The last revision that may have changed which `<base>` counts. */
  baseRevision = 0;
  /** Whether nodes have been added, moved or removed, so that tokens can no longer just be printed in order. */
  isRestructured = false;
  /** The nodes at which the printed markup might parse differently from the tree. */
  readonly suspects = new Set<number>();

  /** For an edit that may change how the markup around these nodes is parsed. */
  recordRisky(...nodes: number[]): void {
    this.baseRevision = ++this.revision;
    for (const node of nodes) if (node >= 0) this.suspects.add(node);
  }
}
