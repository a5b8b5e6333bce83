import { expect, test } from 'vitest';
import { tableReader } from '../../../src/core/batch/table-reader.ts';
import { parse } from '../../../src/core/parse/parse.ts';

test.each([
  { rule: 'a row of th cells is the header', rows: '<tr><th>A<th>B<tr><th>1<td>2', names: 'A|B', cells: '1|2' },
  { rule: 'so is a thead of td cells', rows: '<thead><tr><td>A<tbody><tr><td>1', names: 'A', cells: '1' },
  { rule: 'without one, columns are numbered', rows: '<tr><td>a<td>b', names: '1|2', cells: 'a|b' },
  { rule: 'so is a column with a blank heading', rows: '<tr><th><th>B<tr><td>1<td>2', names: '1|B', cells: '1|2' },
  {
    rule: 'header rows are joined',
    rows: '<tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tr><td>1<td>2<td>3',
    names: 'A|B x|B y',
    cells: '1|2|3',
  },
  {
    rule: 'no two columns share a name',
    rows: '<tr><th>page<th>A<th>A (2)<th>A<tr><td>1<td>2<td>3<td>4',
    names: 'page (2)|A|A (2)|A (3)',
    cells: '1|2|3|4',
  },
  { rule: 'a table of th cells alone is data', rows: '<tr><th>a', names: '1', cells: 'a' },
])('$rule', ({ rows, names, cells }) => {
  // The filter matches the table and its wrapper, which must not give it twice.
  const read = tableReader({ rows: 'tables', filter: { mode: 'selector', query: 'div, table' } });
  expect(read(parse(`<div><table>${rows}</table></div>`))).toEqual([
    { headings: names.split('|').map((name) => ({ name })), rows: [cells.split('|')] },
  ]);
});
