import { expect, test } from 'vitest';
import { parse } from '../../../src/index.ts';

const url = 'https://example.com/docs/';
const first = (html: string, css: string) => parse(html, { url }).select(css)[0];

test.each([
  [
    '<base href=../shop/><base href=/no/><a href="x?a&amp;b" accesskey=k>',
    'a',
    { url: 'https://example.com/shop/x?a&b', scheme: 'https', accessKey: 'k' },
  ],
  ['<a href="TEL:1">', 'a', { url: 'tel:1', scheme: 'tel' }],
  ['<a name=top>', 'a', { url: null, scheme: null }],
  ['<base href=/a/><base href=b>', 'base + base', { url: `${url}b` }],
  ['<img src=i.png alt="">', 'img', { url: `${url}i.png`, alt: '' }],
  ['<form action=go method=POST name=f>', 'form', { url: `${url}go`, method: 'post', formName: 'f' }],
  ['<input type=CheckBox checked name=n>', 'input', { type: 'checkbox', checked: true, value: 'on', fieldName: 'n' }],
  ['<textarea>\na &lt;</textarea>', 'textarea', { value: 'a <' }],
  ['<select><option disabled>a<option> b  c <option>d</select>', 'select', { value: 'b c' }],
  ['<select><optgroup><option selected value=1>a<option selected value=2>b</select>', 'select', { value: '2' }],
  ['<meta http-equiv=refresh property=p content=5>', 'meta', { httpEquiv: 'refresh', metaName: 'p', content: '5' }],
  ['<select><optgroup disabled><option>a</optgroup><option>b</select>', 'select', { value: 'b' }],
  ['<input type=unknown>', 'input', { type: 'text' }],
  ['<title> a\n b </title>', 'title', { title: 'a b' }],
  ['<script type=module src=s.js>a<b</script>', 'script', { code: 'a<b', type: 'module', url: `${url}s.js` }],
  ['<style>a{}</style>', 'style', { code: 'a{}' }],
  ['<iframe src=f name=n></iframe>', 'iframe', { url: `${url}f`, frameName: 'n' }],
  [
    '<object data=d classid=c><param name=Movie value=m></object>',
    'object',
    { url: `${url}d`, classId: 'c', parameters: new Map([['movie', 'm']]) },
  ],
  [
    '<applet code=A.class archive=a.jar codebase=lib>',
    'applet',
    { appletClass: 'A.class', archive: 'a.jar', codeBase: 'lib' },
  ],
])('%j has typed accessors', (html, css, expected) => {
  const tag = first(html, css);
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, tag[key]]))).toEqual(expected);
});

test('a doctype has its name and identifiers', () => {
  const { doctypeName, publicId, systemId } = parse('<!doctype HTML PUBLIC "a" \'b\'>').firstChild;
  expect([doctypeName, publicId, systemId]).toEqual(['html', 'a', 'b']);
});

test.each([
  [
    '<form id=f><input name=a><input name=b form=other></form><input name=c><select name=d form=f></select>',
    ['a', 'd'],
  ],
  ['<form><input name=a><template><input name=b></template></form>', ['a']],
  ['<table><form><tr><td><input name=a></td></tr></form></table><input name=b>', ['a']],
])('the form in %j owns the fields %j', (html, fieldNames) => {
  const form = first(html, 'form');
  expect(form.fields.map(({ fieldName }) => fieldName)).toEqual(fieldNames);
  expect(form.field('a')).toBe(form.fields[0]);
});

test('a label finds its field', () => {
  const labels = parse('<label for=b><input name=a></label><label><input name=b id=b></label>').select('label');
  expect(labels.map(({ field }) => field.fieldName)).toEqual(['b', 'b']);
});

test('a table has its own rows, head first', () => {
  const { rows } = first(
    '<table><tfoot><tr><td>c<tbody><tr><td><table><tr><td>b</table><thead><tr><th>a<td></table>',
    'table',
  );
  expect(rows.map(({ plainText, cells }) => [plainText, cells.map(({ isHeader }) => isHeader)])).toEqual([
    ['a', [true, false]],
    ['b', [false]],
    ['c', [false]],
  ]);
});

test('a frameset finds a frame by name', () => {
  expect(first('<frameset><frameset><frame name=n src=f>', 'frameset').frame('n').url).toBe(`${url}f`);
});

test('a form that is out of the document still has its fields', () => {
  expect(first('<form><input name=a></form>', 'form').clone().field('a').fieldName).toBe('a');
});
