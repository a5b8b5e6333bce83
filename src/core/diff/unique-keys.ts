const SHARED = -1;

/** Finds the entry that is alone in having a key. The key 0 stands for none. */
export class UniqueKeys {
  private readonly owners = new Map<number, number>();

  static of(entries: readonly number[], keys: ArrayLike<number>): UniqueKeys {
    const unique = new UniqueKeys();
    for (const entry of entries) unique.add(keys[entry], entry);
    return unique;
  }

  add(key: number, entry: number): void {
    if (key !== 0) this.owners.set(key, (this.owners.get(key) ?? entry) === entry ? entry : SHARED);
  }

  ownerOf(key: number): number | undefined {
    const owner = this.owners.get(key);
    return owner === SHARED ? undefined : owner;
  }
}
