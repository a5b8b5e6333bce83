/** 4 MB. A larger array is not worth holding on to between parses. */
const LARGEST_KEPT = 1 << 20;
const SMALLEST = 1 << 12;

/**
 * Lends one working array to parse after parse. Each takes away an exact copy, so that a document keeps no slack
 * and a small page costs no large allocation. A lent array holds stale numbers.
 */
export class Scratch {
  #spare: Int32Array | null = null;

  borrow(expectedLength: number): Int32Array {
    const spare = this.#spare;
    this.#spare = null;
    return spare !== null && spare.length >= expectedLength ? spare : new Int32Array(expectedLength + SMALLEST);
  }

  settle(array: Int32Array, usedLength: number): Int32Array {
    if (array.length <= LARGEST_KEPT) this.#spare = array;
    return array.slice(0, usedLength);
  }
}

export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
