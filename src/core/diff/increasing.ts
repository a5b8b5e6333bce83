/** The indexes of a longest increasing subsequence of `values`, by patience sorting. */
export function longestIncreasing(values: readonly number[]): number[] {
  const pileTops: number[] = [];
  const previous = new Int32Array(values.length);
  values.forEach((value, index) => {
    let low = values[pileTops[pileTops.length - 1]] < value ? pileTops.length : 0;
    for (let high = pileTops.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (values[pileTops[middle]] < value) low = middle + 1;
      else high = middle;
    }
    previous[index] = low > 0 ? pileTops[low - 1] : -1;
    pileTops[low] = index;
  });
  const indexes: number[] = [];
  for (let index = pileTops.at(-1) ?? -1; index !== -1; index = previous[index]) indexes.push(index);
  return indexes.reverse();
}
