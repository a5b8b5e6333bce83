import { expect, test } from 'vitest';
import { EditError, parse, parseFragment } from '../../../src/index.ts';

test.each([
  ["<img a='1'>", 'a', 'b', "<img a='b'>"],
  ["<img a='1'>", 'a', "it's", `<img a="it's">`],
  ["<img a='1'>", 'a', `it's "x"`, `<img a='it&#39;s "x"'>`],
  ['<img A = 1>', 'a', '2', '<img A = 2>'],
  ['<img a=1>', 'a', 'x>y', '<img a="x>y">'],
  ['<img a=1 b>', 'a', '', '<img a="" b>'],
  ['<img a>', 'a', 'v', '<img a="v">'],
  ['<img a="&lt;">', 'a', '<', '<img a="&lt;">'],
  ['<img a="1">', 'a', '?b&copy;', '<img a="?b&amp;copy;">'],
  ['<img />', 'n', 'v', '<img n="v" />'],
  ['<img a="1"/>', 'n', 'v', '<img a="1" n="v"/>'],
  ['<img a=>', 'n', 'v', '<img a="" n="v">'],
  ['<img a=1 a=2>', 'a', '3', '<img a=3 a=2>'],
  ['<img a=1 b a=2>', 'a', null, '<img b>'],
  ['<img a=1 b="2"/>', 'b', null, '<img a=1 />'],
  ['<img a="1"b="2">', 'a', null, '<img b="2">'],
  ['<img a b="1" =c>', 'b', null, '<img a/ =c>'],
])('in %j, setting %s to %j gives %j', (html, name, value, edited) => {
  const document = parseFragment(html);
  const [tag] = document.children;
  if (value === null) tag.removeAttribute(name);
  else tag.setAttribute(name, value);
  expect(document.toHtml()).toBe(edited);
});

test.each([
  ['renames both tags', '<DIV id=a >x</DIV >', 'div', (tag) => Object.assign(tag, { name: 'p' }), '<p id=a >x</p >'],
  [
    'escapes text',
    '<p>a &copy; <b>b</b>',
    'b',
    (tag) => Object.assign(tag.firstChild, { text: '<&' }),
    '<p>a &copy; <b>&lt;&amp;</b>',
  ],
  [
    'leaves raw text raw',
    '<script>a</script>',
    'script',
    (tag) => Object.assign(tag.firstChild, { text: 'a<b' }),
    '<script>a<b</script>',
  ],
  [
    'keeps a first newline',
    '<pre>a</pre>',
    'pre',
    (tag) => Object.assign(tag.firstChild, { text: '\na' }),
    '<pre>\n\na</pre>',
  ],
  ['leaves omitted tags out', '<ul><li>a<li>b<li>c</ul>', 'li + li', (tag) => tag.remove(), '<ul><li>a<li>c</ul>'],
  ['keeps stray tags', '<p>a</x><i>b</i></y>c', 'i', (tag) => tag.remove(), '<p>a</x></y>c'],
  [
    'closes what the removed tag closed',
    '<ol><li>z</ol><p>a<div></div>b',
    'div',
    (tag) => tag.remove(),
    '<ol><li>z</ol><p>a</p>b',
  ],
  ['keeps text from fusing', '&am<br>p;', 'br', (tag) => tag.remove(), '&amp;amp;'],
  [
    'parses markup in its place',
    '<table><tr><td>a</table>',
    'tr',
    (tag) => tag.append('<td>b'),
    '<table><tr><td>a<td>b</table>',
  ],
  [
    'writes out an implied tag',
    '<table><tr></table>',
    'tbody',
    (tag) => tag.setAttribute('id', 'a'),
    '<table><tbody id="a"><tr></table>',
  ],
  ['opens a self-closed tag', '<svg><g/></svg>', 'g', (tag) => tag.append('<path/>'), '<svg><g><path/></g></svg>'],
  [
    'moves a node as written',
    "<I a='b'>c</I><hr>",
    'hr',
    (tag) => tag.after(tag.previousSibling),
    "<hr><I a='b'>c</I>",
  ],
  ['unwraps', '<div>a<b>c</b></div>', 'div', (tag) => tag.replaceWith(...tag.children), 'a<b>c</b>'],
  [
    'replaces content',
    '<div>a<b>c</b></div>',
    'div',
    (tag) => tag.replaceChildren('d', tag.lastChild),
    '<div>d<b>c</b></div>',
  ],
  [
    'edits every copy of a reopened tag',
    '<p><a href=1>a<p>b',
    'a',
    (tag) => tag.setAttribute('href', '2'),
    '<p><a href=2>a<p>b',
  ],
])('an edit %s', (_, html, css, edit, edited) => {
  const document = parse(html);
  edit(document.select(css)[0]);
  expect(document.toHtml()).toBe(edited);
});

test('a node keeps its identity and spelling in another document', () => {
  const from = parseFragment("a<B id='c'>d</B>");
  const to = parseFragment('<p></p>');
  const bold = from.lastChild;
  const text = bold.firstChild;
  to.firstChild.append(bold);
  text.text = 'e';
  expect(to.select('#c')[0]).toBe(bold);
  expect([from.toHtml(), to.toHtml()]).toEqual(['a', "<p><B id='c'>e</B></p>"]);
});

test('Attribute objects stay true through edits, and edit their tag', () => {
  const document = parseFragment('<img a=1 b="2" c>');
  const [tag] = document.children;
  const [a, b, c] = tag.attributes;
  tag.setAttribute('a', 'x');
  tag.removeAttribute('c');
  b.quote = "'";
  c.value = 'gone';
  expect([a.value, tag.attributes.length, document.toHtml()]).toEqual(['x', 2, "<img a=x b='2'>"]);
});

test('the base URL follows edits', () => {
  const document = parse('<base href="/a/"><a href=x></a>', { url: 'https://example.com/' });
  const [base, link] = document.select('base, a');
  expect(link.url).toBe('https://example.com/a/x');
  base.setAttribute('href', '/b/');
  expect(link.url).toBe('https://example.com/b/x');
});

test.each([
  ['invalid-name', 'p', (tag) => tag.setAttribute('a b', '')],
  ['invalid-name', 'p', (tag) => Object.assign(tag, { name: 'a>' })],
  ['unwritable-text', 'p', (tag) => tag.setAttribute('a', '\0')],
  ['unwritable-text', 'script', (tag) => Object.assign(tag.firstChild, { text: '</script>' })],
  ['unwritable-text', 'p', (tag) => Object.assign(tag.firstChild, { text: '-->' })],
  ['invalid-place', 'br', (tag) => tag.append('a')],
  ['invalid-place', 'p', (tag) => tag.append(tag.parent)],
  ['invalid-place', 'p', (tag) => Object.assign(tag, { name: 'br' })],
])('an edit is refused as %s, and changes nothing: %#', (code, css, edit) => {
  const html = '<p><!--a--><br><script>b</script></p>';
  const document = parse(html);
  expect(() => edit(document.select(css)[0])).toThrow(expect.objectContaining({ constructor: EditError, code }));
  expect(document.toHtml()).toBe(html);
});

test('a tree that HTML cannot express is named when it is printed', () => {
  const document = parseFragment('<p>a</p><div></div>');
  document.firstChild.append(document.lastChild);
  expect(() => document.toHtml()).toThrow('a parser would not leave <div> in <p> as it is');
  expect(document.toHtml({ implied: true })).toBe('<p>a<div></div></p>');
});
