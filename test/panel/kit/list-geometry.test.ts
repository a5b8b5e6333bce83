import { expect, test } from 'vitest';
import { measureList, offsetShowing, windowAround } from '../../../src/panel/kit/list-geometry.ts';

test('a short list scrolls pixel for pixel', () => {
  expect(measureList(100, 20, 500)).toEqual({ space: 2000, maxOffset: 1500, scale: 1 });
  expect(measureList(3, 20, 500)).toEqual({ space: 60, maxOffset: 0, scale: 1 });
});

test("five million rows fit under Firefox's height cap, and the end of the scrollbar shows the last", () => {
  const { space, scale } = measureList(5_000_000, 20, 500);
  expect(space).toBeLessThan(17_000_000);
  expect((space - 500) * scale + 500).toBeCloseTo(100_000_000, 3);
});

test.each([
  { rule: 'starts at the first row', first: 0, last: 30, count: 1000, rows: [0, 64] },
  { rule: 'has a block to spare on each side', first: 100, last: 130, count: 1000, rows: [64, 192] },
  { rule: 'stays put for a small step', first: 101, last: 131, count: 1000, rows: [64, 192] },
  { rule: 'ends at the last row', first: 970, last: 1000, count: 1000, rows: [928, 1000] },
])('the window of rows $rule', ({ first, last, count, rows }) => {
  expect(windowAround(first, last, count)).toEqual(rows);
});

test.each([
  { rule: 'in view leaves the list alone', index: 55, offset: 1000 },
  { rule: 'just above comes to the top', index: 49, offset: 980 },
  { rule: 'just below comes to the bottom', index: 60, offset: 1020 },
  { rule: 'far away comes to the middle', index: 500, offset: 9910 },
])('showing a row $rule', ({ index, offset }) => {
  expect(offsetShowing(index, 1000, 20, 200)).toBe(offset);
});
